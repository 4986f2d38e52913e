"""Fitting a game's state to content that its author has just changed.

A player's save is refused when something that it names has gone, so that nothing is lost. A trial would
rather go on: it follows what was renamed, drops what it can do without, and takes up what is new.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.board.board import Board
from game.core.problems import RefusalError
from game.quest.box import Item, QuestBox
from game.quest.party import outfit, recruits
from game.quest.rules import Quest
from game.quest.state import Hero, QuestState
from game.saves import references
from game.story.adventure import Encounter
from game.story.state import StoryState


def arriving_at(state: StoryState) -> str | None:
    """The encounter whose opening page the next action reads."""
    return state.agenda[0].subject if state.agenda and state.agenda[0].kind == "encounter" else None


def refit(state: StoryState, was: QuestBox, box: QuestBox) -> tuple[StoryState, list[str]]:
    """A copy that fits `box`, and what to tell the author. Raises RefusalError if its place has gone."""
    if not isinstance(state, QuestState):
        for kind, key in references.missing(box, state):
            raise RefusalError(f"The {kind} '{key}' is gone")
        return state.copy(), []
    fitting = _Fitting(Quest(was, state.copy()), Quest(box, state.copy()))
    fitting.run()
    return fitting.state, list(dict.fromkeys(fitting.notes))


class _Fitting:
    def __init__(self, old: Quest, new: Quest) -> None:
        self.state = new.state
        self.notes: list[str] = []
        self._old, self._new, self._box = old, new, new.box

    def run(self) -> None:
        if arriving_at(self.state):
            self._leave_the_encounter()
        self._decks()
        self._require("campaign", "adventure", "map", "class", "card", "enemy")
        self._story()
        self._require("encounter", "companion", "combat in")
        self._map()
        if self.state.encounter and not self.state.skirmish:
            self._encounter(self._old.encounter, self._new.encounter)
        self._level()
        self._wounds()
        self._require()

    def _require(self, *kinds: str) -> None:
        for kind, key in references.missing(self._box, self.state):
            if not kinds or kind in kinds:
                raise RefusalError(f"The {kind} '{key}' is gone")

    def _leave_the_encounter(self) -> None:
        """Arriving clears the table anyway, so it does not matter what became of the place before."""
        table = Quest(self._old.box, self.state)
        table.refresh("encounter")
        self.state.encounter, self.state.spaces, self.state.challenges = None, {}, ()

    def _decks(self) -> None:
        state, was, box = self.state, self._old.box, self._box
        state.heroes = {key: self._hero(hero) for key, hero in state.heroes.items()}
        state.heroes_before = {key: self._hero(hero) for key, hero in state.heroes_before.items()}
        state.uses = _followed(state.uses, was.cards, box.cards)
        state.records = _followed(state.records, was.records, box.records)
        state.records_before = _followed(state.records_before, was.records, box.records)
        state.statuses = tuple(each for each in state.statuses if not each.card or each.card in box.statuses)
        state.tokens = tuple(each for each in state.tokens if each[1] in box.tokens)
        for key, enemy in state.enemies.items():
            if card := _successor(enemy.card, was.enemies, box.enemies):
                phase = min(enemy.phase, len(box.enemies[card].phases))
                state.enemies[key] = replace(enemy, card=card, phase=phase)

    def _hero(self, hero: Hero) -> Hero:
        def kept(*keys: str | None) -> tuple[str, ...]:
            found = (_successor(key, self._old.box.cards, self._box.cards) for key in keys if key)
            return tuple(filter(None, found))

        self.notes += [
            f"The card '{key}' is gone, so {hero.name} no longer has it."
            for key in (*hero.cards, *hero.items)
            if not kept(key)
        ]
        weapon, armor = (next(iter(kept(key)), None) for key in (hero.weapon, hero.armor))
        return replace(hero, cards=kept(*hero.cards), items=kept(*hero.items), weapon=weapon, armor=armor)

    def _story(self) -> None:
        state, was, now = self.state, self._old.adventure, self._new.adventure

        def encounter(key: str | None) -> str | None:
            return key and _successor(key, was.encounters, now.encounters)

        state.encounter = encounter(state.encounter) or state.encounter
        state.flags = {
            key: min(count, now.flags[key].of or count)
            for key, count in _followed(state.flags, was.flags, now.flags).items()
        }
        ahead = state.head_start
        flags = _followed(dict(ahead.flags), was.flags, now.flags)
        state.head_start = replace(ahead, encounter=encounter(ahead.encounter), flags=tuple(flags.items()))
        agenda = []
        for task in state.agenda:
            if task.kind == "encounter":
                agenda.append(replace(task, subject=encounter(task.subject) or task.subject))
            elif task.kind != "entry":
                agenda.append(task)
            elif entry := _successor(task.subject, was.entries, now.entries):
                agenda.append(replace(task, subject=entry))
            else:
                self.notes.append(f"The entry '{task.subject}' is gone, so play goes on without it.")
        state.agenda = tuple(agenda)

    def _map(self) -> None:
        state, was, board = self.state, self._old.whole_board, self._new.whole_board
        state.open_doors = tuple(door for door in state.open_doors if door in board.doors)
        left = [space for space in board.spaces if space not in state.vanished] or list(board.spaces)
        state.vanished = tuple(each for each in state.vanished if each in board.spaces and each not in left)
        heirs = {space: space for space in left}
        for space in (*state.spaces.values(), *(space for space, _ in state.tokens)):
            if space not in heirs:
                heirs[space] = _heir(was, space, board, left)
                # Before the first encounter the party is on no map that anyone can see.
                if state.encounter:
                    self.notes.append(
                        f"The space '{space}' is gone, so all in it is now in '{heirs[space]}'."
                    )
        state.spaces = {figure: heirs[space] for figure, space in state.spaces.items()}
        state.tokens = tuple(dict.fromkeys((heirs[space], token) for space, token in state.tokens))

    def _encounter(self, was: Encounter, now: Encounter) -> None:
        """What the author has laid out or taken away is so at once. What play has done stays done."""
        state = self.state
        before, after = _laid_out(was), _laid_out(now)
        added = [
            key for key in after if key not in before and (state.combat or not now.challenges[key].actions)
        ]
        state.challenges = tuple(
            key
            for key, challenge in now.challenges.items()
            if key in added or (key in state.challenges and (key in after or key not in before))
            if self._new.has_room_for(challenge)
        )
        shut = set(was.open_doors) - set(now.open_doors)
        opened = set(now.open_doors) - set(was.open_doors)
        if shut or opened:
            state.open_doors = tuple(sorted(set(state.open_doors) - shut | opened))
        if _opening(was) != _opening(now):
            self.notes.append("How this encounter begins has changed. Restart it to see.")

    def _level(self) -> None:
        state, level = self.state, self._new.level
        if level != self._old.level and state.phase not in ("muster", "level"):
            state.heroes, state.heroes_before = (
                _at_level(self._box, party, level) for party in (state.heroes, state.heroes_before)
            )
            self.notes.append(f"The party is now of level {level}, as the adventure is.")

    def _wounds(self) -> None:
        """Nobody falls or gets up because a number on a card was changed."""
        for figure, damage in self.state.damage.items():
            hp = self._new.hp(figure)
            self.state.damage[figure] = min(damage, hp - 1) if self._old.is_up(figure) else hp


def _successor(key: str, was: Mapping[str, object], now: Mapping[str, object]) -> str | None:
    """The id that a thing has now: its own, or a new one under which it is otherwise the same or alone."""
    if key in now:
        return key
    new = [each for each in now if each not in was]
    twins = [each for each in new if now[each] == was.get(key)]
    alone = len(new) == 1 and [each for each in was if each not in now] == [key]
    return next(iter(twins), new[0] if alone else None)


def _followed(
    counts: Mapping[str, int], was: Mapping[str, object], now: Mapping[str, object]
) -> dict[str, int]:
    return {heir: count for key, count in counts.items() if (heir := _successor(key, was, now))}


def _heir(was: Board, space: str, board: Board, among: Iterable[str]) -> str:
    """The space that has most of its squares, or else the nearest."""
    squares = was.spaces[space]

    def remoteness(other: str) -> tuple[int, float]:
        shared = sum(board.space_of(square) == other for square in squares)
        return -shared, math.dist(was.middle(space), board.middle(other))

    return min(among, key=remoteness)


def _laid_out(encounter: Encounter) -> list[str]:
    return [key for key, challenge in encounter.challenges.items() if not challenge.hidden]


def _opening(encounter: Encounter) -> object:
    fight = encounter.combat
    return encounter.start, encounter.setup, encounter.companions, fight and (fight.enemies, fight.setup)


def _at_level(box: QuestBox, party: Mapping[str, Hero], level: int) -> dict[str, Hero]:
    """With gear for that level, and still with what only a story could have given them."""
    held = {item: box.cards[item] for hero in party.values() for item in hero.items}
    finds = [key for key, card in held.items() if isinstance(card, Item) and not card.suits]
    return outfit.hand_out(box, recruits.at_level(box, party, level), finds)
