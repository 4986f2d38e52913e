"""Sets up a game the way a rulebook sets up an example: a drawing, a few cards and loaded dice.

    game = fight("[fighter rogue] [goblin-A] | [~fire]")
    game.choose("move b1", "play sword goblin-A", roll="2 1 star")

Each bracket is a space, named as in chess: a1 and b1 on the first line, a2 and b2 on the second. `|` is a
wall, `!gate` is a shut door, `#` is off the map and `~fire` is a token. The party is the heroes drawn, and
initiative is the order in which they are drawn, with the enemies last. Every die that a test does not load
shows no successes.

The plain heroes and enemies are in example.yaml. The premade heroes and the built-in cards can be named too.
Anything else is written in the test, in the words that a pack would use.
"""

import re
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import yaml

from game.board.board import Board
from game.core.driver import Game
from game.core.luck import Luck
from game.effects.terms import Reading
from game.packs.library import load
from game.quest.cards import Ancestry, ClassCard, Item, StatusCard, Token
from game.quest.classes import HeroClass, Premade
from game.quest.enemies import CompanionCard, EnemyCard
from game.quest.party import recruits
from game.quest.rules import Quest
from game.quest.state import QuestState
from game.quest.table import ENEMY_CARDS
from game.quest.verbs import VOCABULARY
from game.story.adventure import Adventure, Encounter, Entry, Flag, Note, Outline, Record
from game.story.box import Campaign
from game.story.state import Task

PLAIN = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))

# Packs check what a name refers to. Here every name is taken on trust.
_KINDS = """adventure ancestry card challenge class companion door encounter enemy entry flag icon item map
    picture record status token"""
_READING = Reading(VOCABULARY, unsure={*_KINDS.split(), "space or marker"})
_MODELS = {"cards": ClassCard, "items": Item, "ancestries": Ancestry}


def fight(drawing, book="", *, first=None, roll="", **more):
    """A combat, at its first decision. `first` is a hero, or "enemies"."""
    game = Example(drawing, book, fighting=True, first=first, **more)
    return game.choose("set-out").choose("continue", roll=roll)


def explore(drawing, book="", **more):
    """An encounter with no combat, just after it has been read."""
    return Example(drawing, book, **more).choose("set-out", "continue")


def term(model, text):
    """A piece of content, read as a pack would read it."""
    return model.model_validate(_parsed(text), context=_READING)


class Example(Game):
    """An adventure at its first page.

    `book` may have the sections adventure, encounter, combat, challenges, encounters, entries, flags, notes,
    enemies, items, statuses and tokens. Entries, flags and records that it leaves out are there, and blank.
    `trick` is a card for the first hero drawn, `goblin` changes the goblin, and `holding` deals more cards.
    With a `seed` the dice and the initiative are honest.
    """

    def __init__(
        self,
        drawing,
        book="",
        *,
        fighting=False,
        first=None,
        trick=None,
        goblin=None,
        holding=None,
        damage=None,
        time=0,
        level=1,
        campaign=None,
        seed=None,
    ):
        board, drawn = _read_drawing(drawing)
        book = _parsed(book) or {}
        box = _box(book, board, trick, goblin)
        party = [name for name, _ in drawn if name in box.heroes]
        enemies = [(name, space) for name, space in drawn if name not in party and name[0] != "~"]
        box = replace(box, adventures={"example": _adventure(book, enemies if fighting else None, level)})
        box = replace(box, campaigns={"saga": term(Campaign, "{title: Saga, start: example}")})
        heroes = {key: _recruit(box, key, level, holding or {}, trick and key == party[0]) for key in party}
        first = list(ENEMY_CARDS) if first == "enemies" else [first]
        luck = LoadedLuck(0, {}, first) if seed is None else Luck(seed)
        state = QuestState(
            adventure="example", campaign=campaign, luck=luck, heroes=heroes, agenda=(Task("begin"),)
        )
        self.log = []
        super().__init__(LaidTable(box, state, drawn, damage or {}, time), watch=self.log.append)

    def choose(self, *option_ids, roll=""):
        """`roll` loads the coming rolls: "3 star / 1 skull" is two of them."""
        luck = self.state.luck
        for number, faces in enumerate(roll.split("/") if roll else ()):
            luck.rolls[luck.state + number] = faces.split()
        for option_id in option_ids:
            assert option_id in self.options, f"{option_id!r} is not among {self.options}"
            self.answer(option_id)
        return self

    def next_turn_of(self, hero):
        """Everyone ends their turn until this hero's next one."""
        self.choose("end-turn")
        while self.decision.who != hero or self.decision.kind != "turn":
            self.choose("end-turn")
        return self

    @property
    def state(self):
        return self.table.state

    @property
    def options(self):
        return [option.id for option in self.decision.options]

    @property
    def actions(self):
        return self.state.turn.actions

    @property
    def dice_rolled(self):
        return [len(event.thrown) for event in self.happened("dice-rolled")]

    @property
    def entries_read(self):
        return [event.entry.id for event in self.happened("entry-read")]

    @property
    def turns_taken(self):
        return [event.figure.id for event in self.happened("turn-began")]

    def happened(self, kind):
        return [event for event in self.log if event.type == kind]

    def targets_of(self, figure):
        return [event.target.id for event in self.happened("attack-resolved") if event.attacker.id == figure]

    def damage(self, *figures):
        amounts = [self.table.damage(figure) for figure in figures]
        return amounts if len(amounts) > 1 else amounts[0]

    def space(self, figure):
        return self.state.spaces[figure]

    def odds(self, option_id):
        return self.decision.option(option_id).odds

    def why_not(self, thing, hero=None):
        """Why a card, a challenge or a kind of option is not on offer."""
        blocked = (each for each in self.decision.blocked if hero in (None, each.hero))
        return next(each.reason for each in blocked if thing in (each.card, each.challenge, each.kind))


@dataclass
class LoadedLuck(Luck):
    """Its `state` counts the rolls made, so that undo and trial runs meet the same dice."""

    rolls: dict = field(compare=False)
    first: list = field(compare=False)
    in_hand: list = field(default_factory=list, compare=False)

    def copy(self):
        return LoadedLuck(self.state, self.rolls, self.first)

    def pick(self, choices):
        if "star" not in choices:
            return choices[0]
        return self.in_hand.pop(0) if self.in_hand else "0"

    def shuffled(self, cards):
        return sorted(cards, key=lambda card: card not in self.first)


class LaidTable(Quest):
    """Lays out the first encounter as it was drawn."""

    def __init__(self, box, state, drawn=(), damage=(), time=0):
        super().__init__(box, state)
        self._drawn, self._damage, self._time = drawn, damage, time

    def refresh(self, period):
        super().refresh(period)
        if period == "encounter" and self.state.encounter == "here":
            self.state.damage.update(self._damage)
            self.state.time = self._time
            self.state.tokens = tuple((space, name[1:]) for name, space in self._drawn if name[0] == "~")

    def deal_initiative(self):
        if self.state.encounter == "here":
            self.state.spaces.update(
                (name, space) for name, space in self._drawn if name in self.state.heroes
            )
        return super().deal_initiative()

    def throw(self, roll, which):
        luck = self.state.luck
        if not isinstance(luck, LoadedLuck):
            yield from super().throw(roll, which)
            return
        luck.in_hand = list(luck.rolls.get(luck.state, ()))
        luck.state += 1
        yield from super().throw(roll, which)
        assert self.on_trial or not luck.in_hand, f"only {len(which)} dice were rolled"


class _Blanks(dict):
    def __init__(self, written, blank):
        super().__init__(written)
        self._blank = blank

    def __missing__(self, key):
        return self._blank(key)


def _parsed(text):
    return yaml.load(text, yaml.CSafeLoader) if isinstance(text, str) else deepcopy(text)


def _read_drawing(drawing):
    spaces, walls, doors, drawn = {}, [], {}, []
    for y, line in enumerate(drawing.strip().splitlines()):
        x = 0
        for mark in re.findall(r"\[.*?\]|![\w-]+|[|#]", line):
            if mark == "|":
                walls.append(((x, y), (x, y + 1)))
                continue
            if mark[0] == "!":
                doors[mark[1:]] = [((x, y), (x, y + 1))]
                continue
            if mark != "#":
                space = f"{'abcdefghij'[x]}{y + 1}"
                spaces[space] = [(x, y)]
                drawn += [(name, space) for name in mark.strip("[]").split()]
            x += 1
    return Board(10, 10, spaces, walls, doors=doors), drawn


def _deck(model, written, plain=None):
    return {key: term(model, {"name": key.title(), **(plain or {}), **each}) for key, each in written.items()}


@cache
def _plain_box():
    box = load().box
    cards = dict(box.cards)
    for section, model in _MODELS.items():
        cards |= _deck(model, PLAIN[section], PLAIN["blank"][section])
    return replace(
        box,
        cards=cards,
        classes={**box.classes, **_deck(HeroClass, PLAIN["classes"])},
        heroes={**box.heroes, **_deck(Premade, PLAIN["heroes"], PLAIN["blank"]["heroes"])},
        enemies={**box.enemies, **_deck(EnemyCard, PLAIN["enemies"], PLAIN["blank"]["enemies"])},
        records=_Blanks(box.records, lambda key: Record(text=key)),
    )


def _box(book, board, trick, goblin):
    box, blank = _plain_box(), PLAIN["blank"]
    tricks = {"trick": _parsed(trick)} if trick else {}
    enemies = book.get("enemies", {}) | ({"goblin": _parsed(goblin)} if goblin else {})
    return replace(
        box,
        boards={"drawing": board},
        cards=box.cards
        | _deck(ClassCard, tricks, blank["cards"])
        | _deck(Item, book.get("items", {}), blank["items"]),
        enemies=box.enemies | _deck(EnemyCard, enemies, blank["enemies"]),
        statuses={**box.statuses, **_deck(StatusCard, book.get("statuses", {}))},
        tokens={**box.tokens, **_deck(Token, book.get("tokens", {}), blank["tokens"])},
    )


def _recruit(box, key, level, holding, has_trick):
    premade, held = box.heroes[key], holding.get(key, "").split() + ["trick"] * bool(has_trick)
    items = [card for card in held if isinstance(box.cards[card], Item)]
    more = {
        "items": (*items, *premade.items),
        "cards": (*premade.cards, *(card for card in held if isinstance(box.cards[card], ClassCard))),
        "ancestry": next((card for card in held if isinstance(box.cards[card], Ancestry)), premade.ancestry),
    }
    return recruits.recruit(replace(box, heroes={key: premade.model_copy(update=more)}), key, level)


def _adventure(book, enemies, level):
    blank = PLAIN["blank"]
    challenges = {
        key: {"name": key.title(), **blank["challenges"], **each}
        for key, each in book.get("challenges", {}).items()
    }
    here = {"challenges": challenges, **book.get("encounter", {})}
    if enemies is not None:
        by_mark = sorted(enemies, key=lambda each: each[0].rpartition("-")[2][::-1].rjust(2))
        arrivals = [{"enemy": name.rpartition("-")[0], "at": space} for name, space in by_mark]
        here["combat"] = {"enemies": arrivals, **book.get("combat", {})}
    encounters = {"here": here, "next": {"exits": {"label": "Home", "do": {"finish": "won"}}}}
    encounters |= book.get("encounters", {})

    def entry(key, written=None):
        return term(Entry, {"title": key, "text": f"The text of {key}.", **(written or {})})

    return Adventure(
        term(Outline, {**blank["adventure"], "level": level, **book.get("adventure", {})}),
        {key: term(Encounter, {**blank["encounters"], **each}) for key, each in encounters.items()},
        _Blanks({key: entry(key, each) for key, each in book.get("entries", {}).items()}, entry),
        _Blanks(
            {key: term(Flag, each) for key, each in book.get("flags", {}).items()}, lambda key: Flag(text=key)
        ),
        {key: term(Note, each) for key, each in book.get("notes", {}).items()},
        _deck(CompanionCard, book.get("companions", {}), {"picture": "pim", "hp": 4, "defense": 2}),
    )
