"""A d20 fight set up from a drawing, with plain figures and loaded dice.

    game = fight("F.g", heroes={"F": hero(hands=["longsword"])}, monsters={"g": monster(ac=15)})
    game.choose("play strike longsword g-A", roll=[12, 3])

In a drawing `.` is floor, `#` is off the map, `:` is difficult, `~` calm water, `=` rough water (DC 15),
`^` steep, `_` narrow, `O` a 20-foot pit and `%` an obstacle. A letter is a figure, and a digit a marker.
Heroes are called by their letters, and monsters `g-A`, `g-B` and so on, in reading order.
"""

from collections import deque
from dataclasses import replace
from functools import cache
from textwrap import dedent

import yaml
from pydantic import TypeAdapter

from game.board.board import Board
from game.board.terrain import Terrain
from game.core.driver import Game
from game.core.luck import Luck
from game.d20 import combat, statuses
from game.d20.cards import Card, Skill
from game.d20.dice import parse
from game.d20.encounters import Scene, Venture
from game.d20.events import CheckRolled
from game.d20.monsters import Monster
from game.d20.roster import RULES
from game.d20.rules import D20
from game.d20.sheet import Sheet, Strike
from game.d20.shelf import SECTIONS, ability_id
from game.d20.state import Build, Combat, D20State, Hero, Status
from game.d20.sums import Part
from game.effects.terms import Reading
from game.packs import art_names, library
from game.packs.files import PackFiles
from game.packs.shelves import Shelving
from game.story.adventure import Adventure, Entry
from game.story.state import TableOptions

_GROUND = {
    ":": Terrain("difficult"),
    "~": Terrain("water"),
    "=": Terrain("water", 15),
    "^": Terrain("steep", 15, 20),
    "_": Terrain("narrow", 15, 20),
    "O": Terrain("pit", 15, 20),
    "%": Terrain("obstacle"),
}
_NUMBERS = {"hp": 20, "ac": 18, "speed": 25, "spell-attack": 7, "spell-dc": 17, "casting": 4}
_PLAIN = {}


@cache
def box():
    return library.load().box


def hero(
    *, level=1, cards=(), hands=(), items=(), spells=(), attack=7, damage=4, ranks=None, strikes=(), **stats
):
    """Every stat is 0 unless it is in `_NUMBERS` or given. Weapons have this attack and add this damage."""
    numbers = _NUMBERS | {name.replace("_", "-"): value for name, value in stats.items()}
    build = Build(level, (("plain", (str(len(_PLAIN)),)),))
    sheet = Sheet(
        level=level,
        title="Plain",
        stats={name: (Part(name, value),) for name, value in numbers.items()},
        strikes=tuple(strikes),
        cards=tuple(cards),
        ranks=ranks or {},
    )
    _PLAIN[build] = sheet, attack, damage
    carried = (*hands, *items)
    counts = tuple((item, carried.count(item)) for item in dict.fromkeys(carried))
    return Hero(
        "", "unknown", build, items=counts, hands=tuple(hands), prepared=tuple(spells), book=tuple(spells)
    )


def strike(name, attack, damage, type="piercing", traits=("melee",)):
    """One that needs no item."""
    return Strike(
        id=name,
        name=name,
        attack=(Part(name, attack),),
        dice=parse(damage),
        type=type,
        traits=frozenset(traits),
    )


def monster(**card):
    """It does nothing, unless it is given `actions`."""
    claws = {"claws": {"name": "claws", "bonus": 5, "damage": "1d6+2", "type": "slashing"}}
    return {"name": "Thing", "level": 1, "hp": 50, "ac": 15, "strikes": claws, "actions": [], **card}


BRAWLS = ({"strike": "claws"}, {"move": "toward"})


@cache
def _rules(name):
    real = RULES[name].maker

    class PlainMaker(type(real)):
        def sheet(self, shelf, build, armor, items):
            if build not in _PLAIN:
                return super().sheet(shelf, build, armor, items)
            sheet, attack, damage = _PLAIN[build]
            armed = [
                replace(
                    each,
                    attack=(Part("attack", attack),),
                    damage=(Part("Strength", damage),) * ("ranged-weapon" not in each.traits),
                )
                for each in (super().sheet(shelf, Build(), None, items).strikes if not sheet.strikes else ())
            ]
            skills = dict.fromkeys(shelf.deck(Skill), ())
            return replace(sheet, strikes=(*sheet.strikes, *armed), stats={**skills, **sheet.stats})

    return replace(RULES[name], maker=PlainMaker())


class Loaded(D20):
    """A die shows the next of `dice`; and with none left, 10 on a d20 and 1 on any other."""

    def __init__(self, *args):
        super().__init__(*args)
        self.dice, self.fair = deque(), False

    def die(self, sides):
        if self.fair:
            return super().die(sides)
        face = self.dice.popleft() if self.dice else 10 if sides == 20 else 1
        assert 1 <= face <= sides, f"A d{sides} cannot show {face}."
        return face


class Example(Game):
    def __init__(self, table):
        self.log = []
        super().__init__(table, watch=self.log.append)

    def choose(self, *answers, roll=()):
        """Every die that is given must be thrown."""
        self.table.dice.extend(roll)
        for answer in answers:
            assert answer in self.options, f"{answer!r} is not among {self.options}; {self.decision.blocked}"
            self.answer(answer)
        assert not self.table.dice, f"Not thrown: {list(self.table.dice)}"
        return self

    @property
    def options(self):
        return [option.id for option in self.decision.options]

    @property
    def rolls(self):
        return [event for event in self.log if isinstance(event, CheckRolled)]

    @property
    def said(self):
        return "\n".join(event.text for event in self.log)

    def damage(self, figure):
        return self.table.damage(figure)

    def conditions(self, figure):
        return {status.card: status.value for status in self.table.statuses(figure)}


def _board(drawing):
    rows = dedent(drawing).strip("\n").splitlines()
    drawn = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark not in "# "}
    terrain = {square: _GROUND[mark] for square, mark in drawn.items() if mark in _GROUND}
    figures = [(mark, square) for square, mark in drawn.items() if mark.isalpha() and mark not in _GROUND]
    markers = {f"at-{x}-{y}": (x, y) for _, (x, y) in figures}
    markers |= {f"spot-{mark}": square for square, mark in drawn.items() if mark.isdigit()}
    return Board(
        max(map(len, rows)), len(rows), {"room": list(drawn)}, markers=markers, terrain=terrain
    ), figures


def _read(model, written, reading):
    written = yaml.safe_load(written) if isinstance(written, str) else written
    return TypeAdapter(model).validate_python(written, context=reading)


def table_for(
    drawing,
    heroes=None,
    monsters=None,
    *,
    rules="tactical",
    cards=None,
    entries=(),
    seed=1,
    options=None,
    **scene,
):
    """`cards` are more of them, as `{section: {id: card}}`; `entries` are ids, or map to effects."""
    board, figures = _board(drawing)
    heroes, monsters, cards = heroes or {}, monsters or {}, cards or {}
    known = {
        "icon": art_names.icon_letters(),
        "picture": ["unknown"],
        "map": ["drawn"],
        "entry": list(entries),
    }
    known |= {"space or marker": [*board.markers, "room"], "secret": list(scene.get("secrets", ()))}
    known |= {"challenge": list(scene.get("challenges", ())), "encounter": ["here"]}
    reading = Shelving(PackFiles(library.CONTENT, ""), RULES[rules], box(), "", []).reading(
        Reading({}, known=known)
    )
    models, shelf = {**SECTIONS, **RULES[rules].maker.sections}, box().shelves[rules]
    for section, own in cards.items():
        for kind in {"card", models[section].deck}:
            reading.known[kind] = [*reading.known[kind], *own]
    more: dict[str, Card] = {
        key: _read(models[s], card, reading) for s, own in cards.items() for key, card in own.items()
    }
    foes = {}
    for mark in dict.fromkeys(mark for mark, _ in figures if mark.islower()):
        card = monsters.get(mark, monster())
        if isinstance(card, dict):
            its = replace(
                reading, known=reading.known | {"card": [*card.get("abilities", ()), *reading.known["card"]]}
            )
        foes[mark] = _read(Monster, card, its) if isinstance(card, dict) else shelf.monsters[card]
        more |= {ability_id(mark, key): each for key, each in foes[mark].abilities.items()}
    shelf = replace(shelf, cards={**shelf.cards, **more}, monsters={**shelf.monsters, **foes})
    reading.known["enemy"] = list(shelf.monsters)
    arrivals = [{"enemy": mark, "at": f"at-{x}-{y}"} for mark, (x, y) in figures if mark in foes]
    written = {"title": "Here", "map": "drawn", "start": "room", "text": "Here.", "goal": "Go."}
    written |= {
        "exits": [{"label": "Go", "do": {"finish": "won"}}],
        **({"combat": {"enemies": arrivals}} if foes else {}),
    }
    effects = entries if isinstance(entries, dict) else dict.fromkeys(entries, ())
    book = {
        key: _read(Entry, {"title": key, "text": key, "do": list(do)}, reading) for key, do in effects.items()
    }
    outline = Venture.model_construct(id="example", title="Example", rules=rules, text="", start="here")
    adventure = Adventure(outline, {"here": _read(Scene, written | scene, reading)}, book, {}, {})
    own_box = replace(
        box(), adventures={"example": adventure}, boards={"drawn": board}, shelves={rules: shelf}
    )
    party = {mark: square for mark, square in figures if mark not in foes}
    state = D20State(
        rules=rules,
        adventure="example",
        encounter="here",
        phase="explore",
        luck=Luck(seed),
        options=options or TableOptions(),
        heroes={mark: replace(heroes.get(mark) or hero(), name=mark) for mark in party},
        squares=party,
        challenges=tuple(
            key for key, each in adventure.encounters["here"].challenges.items() if not each.hidden
        ),
    )
    return Loaded(own_box, state, _rules(rules))


def _afflict(table, damage, conditions):
    for figure, given in (conditions or {}).items():
        for key, value in (given if isinstance(given, dict) else dict.fromkeys(given, 0)).items():
            statuses.give(table, Status(figure, key, value))
    table.state.damage.update(damage or {})


def fight(drawing, heroes=None, monsters=None, *, order=None, damage=None, conditions=None, roll=(), **more):
    """Heroes go first, in reading order, unless an `order` names who does. `roll` is thrown at once."""
    table = table_for(drawing, heroes, monsters, **more)
    table.state.phase, table.state.combat = "combat", Combat()
    combat.rounds.place(table, table.encounter.combat.enemies)
    table.combat.order = tuple(dict.fromkeys((*(order or ()), *table.state.squares)))
    _afflict(table, damage, conditions)
    table.dice.extend(roll)
    return Example(table)


def explore(drawing, heroes=None, *, damage=None, conditions=None, **more):
    """With no monsters, between two Times."""
    table = table_for(drawing, heroes, **more)
    _afflict(table, damage, conditions)
    return Example(table)
