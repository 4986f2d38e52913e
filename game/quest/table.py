"""A Quest table: who is where, and what each figure holds."""

from abc import ABC
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import filterfalse
from typing import NamedTuple

from game.core.decisions import Flow
from game.core.events import Named
from game.core.language import tr
from game.effects.context import Voice
from game.quest import bonuses, card_text, real_dice
from game.quest.box import QuestBox
from game.quest.cards import Card, Item, Token, Weapon
from game.quest.classes import Level
from game.quest.dice import Roll
from game.quest.enemies import CompanionCard, EnemyCard
from game.quest.events import DiceRolled
from game.quest.kit import SLOTS, Kit, Kits, Lineup, line_up
from game.quest.state import Combat, QuestState, Status, Turn
from game.story.table import Table

LETTERS = "ABCDEF"
ENEMY_CARDS = {"enemies-ace": "ACE", "enemies-bdf": "BDF"}
COMPANIONS_CARD = "companions"

_CARD_OF_LETTER = {letter: card for card, letters in ENEMY_CARDS.items() for letter in letters}
_ATTENTION = frozenset(("taunt", "hidden"))


class Departed(NamedTuple):
    name: str
    space: str
    enemy: bool


class QuestTable(Table, ABC):
    state: QuestState
    box: QuestBox

    def __init__(self, box: QuestBox, state: QuestState) -> None:
        super().__init__(box, state)
        self.roll: Roll | None = None
        self.line: int | None = None
        self.answering: tuple[tuple[str, str], ...] = ()
        """The triggers now being resolved, which cannot set themselves off again."""
        self.departed: Mapping[str, Departed] = {}
        """The figures that left the map in this action, for the effects still to come."""
        self.on_trial = False
        """An order of events is being tried out on a copy of the state."""
        self.measuring = False
        """A weapon's range is being worked out, so a bonus that asks for it gets the printed one."""
        self._kits = Kits(box)
        self._lineup = line_up(())
        self._lineup_for: tuple[object, ...] = ()

    @property
    def combat(self) -> Combat:
        assert self.state.combat, "not in combat"
        return self.state.combat

    @property
    def turn(self) -> Turn:
        assert self.state.turn, "nobody's turn"
        return self.state.turn

    def turn_of(self, figure: str | None) -> Turn | None:
        turn = self.state.turn
        return turn if turn and turn.figure == figure else None

    def hero_ids(self) -> Sequence[str]:
        return tuple(self.state.heroes)

    def enemy_ids(self) -> Sequence[str]:
        return tuple(self.state.enemies)

    def companion_ids(self) -> Sequence[str]:
        return tuple(self.state.companions)

    def figure_ids(self) -> Sequence[str]:
        return (*self.state.heroes, *self.state.companions, *self.state.enemies)

    def is_enemy(self, figure: str | None) -> bool:
        return figure in self.state.enemies or (figure in self.departed and self.departed[figure or ""].enemy)

    def foes_of(self, figure: str) -> list[str]:
        """Those who are standing."""
        foes = (*self.state.heroes, *self.state.companions) if self.is_enemy(figure) else self.state.enemies
        return list(filter(self.is_up, foes))

    def present(self, figure: str | None) -> bool:
        state = self.state
        return figure in state.heroes or figure in state.enemies or figure in state.companions

    def name_of(self, figure: str) -> str:
        if figure in self.state.heroes:
            return self.state.heroes[figure].name
        if figure in self.state.companions:
            return self.state.companions[figure].name
        if figure == COMPANIONS_CARD:
            names = [each.name for each in self.state.companions.values()]
            return names[0] if len(names) == 1 else tr("Allies")
        if figure in self.departed:
            return self.departed[figure].name
        if figure in ENEMY_CARDS:
            return tr("Enemies {names}", names=" ".join(ENEMY_CARDS[figure]))
        return f"{self.enemy_card(figure).name} {self.state.enemies[figure].mark}"

    def space_of(self, figure: str) -> str:
        """Empty for a hero who has not yet come to a map."""
        return self.state.spaces.get(figure) or (
            self.departed[figure].space if figure in self.departed else ""
        )

    def put(self, figure: str, space: str) -> None:
        self.state.spaces[figure] = space

    def level_card(self, hero: str) -> Level:
        return self._kits.of_hero(self.state.heroes[hero]).level

    def enemy_card(self, enemy: str) -> EnemyCard:
        """As it reads in the enemy's present phase."""
        record = self.state.enemies[enemy]
        return (
            self._kits.of_enemy(record.card, record.phase).card
            if record.phase
            else self.box.enemies[record.card]
        )

    def companion_card(self, companion: str) -> CompanionCard:
        card = self.adventure.companions[self.state.companions[companion].card]
        assert isinstance(card, CompanionCard)
        return card

    def card_of(self, figure: str) -> EnemyCard | CompanionCard:
        """Of a figure that runs itself."""
        return self.enemy_card(figure) if figure in self.state.enemies else self.companion_card(figure)

    def is_a(self, figure: str, type: str | None, kind: str | None) -> bool:
        if figure in self.state.companions:
            return type is None and kind in (None, self.state.companions[figure].card)
        record = self.state.enemies.get(figure)
        return (
            record is not None
            and kind in (None, record.card)
            and type in (None, self.enemy_card(figure).type)
        )

    def pickable(self, foes: Sequence[str]) -> list[str]:
        if len(foes) < 2 or not bonuses.in_play(self, _ATTENTION):
            return list(foes)
        taunting = [each for each in foes if bonuses.total(self, each, "taunt")]
        return taunting or [each for each in foes if not bonuses.total(self, each, "hidden")] or list(foes)

    def hp(self, figure: str) -> int:
        if figure in self.state.heroes:
            return self._kits.of_hero(self.state.heroes[figure]).hp
        return self.enemy_card(figure).hp if figure in self.state.enemies else self.companion_card(figure).hp

    def damage(self, figure: str) -> int:
        return self.state.damage.get(figure, 0)

    def health(self, figure: str) -> int:
        return self.hp(figure) - self.state.damage.get(figure, 0)

    def is_up(self, figure: str) -> bool:
        # Nothing is asked more often, so it makes as few calls as it can.
        state = self.state
        damage = state.damage.get(figure)
        if figure in state.heroes:
            return not damage or damage < self._kits.of_hero(state.heroes[figure]).hp
        return (figure in state.enemies or figure in state.companions) and (
            not damage or damage < self.hp(figure)
        )

    def weapon(self, hero: str) -> Weapon | None:
        item = self.box.cards.get(self.state.heroes[hero].weapon or "")
        return item.weapon if isinstance(item, Item) else None

    def weapon_range(self, figure: str) -> int:
        if figure in self.state.enemies or figure in self.state.companions:
            return self.lengthened(figure, self.card_of(figure).reach)
        weapon = self.weapon(figure) if figure in self.state.heroes else None
        return self.lengthened(figure, weapon.range) if weapon else 0

    def lengthened(self, figure: str, printed: int) -> int:
        """The range of a weapon or of an enemy's attack, after bonuses."""
        if self.measuring:
            return printed
        self.measuring = True
        try:
            return max(0, printed + bonuses.total(self, figure, "range", bonuses.WITH_A_WEAPON))
        finally:
            self.measuring = False

    def is_stowed(self, hero: str, item: str) -> bool:
        sheet = self.state.heroes[hero]
        return self.box.cards[item].kind in SLOTS and item not in (sheet.weapon, sheet.armor)

    def hand(self, hero: str) -> Sequence[tuple[str, Card]]:
        """Every card that is working for a hero, the weapon first."""
        return self._kits.of_hero(self.state.heroes[hero]).hand

    def holds(self, hero: str, card: str) -> bool:
        return card in self.state.heroes[hero].items or card in dict(self.hand(hero))

    def tokens_in(self, space: str) -> list[tuple[str, Token]]:
        return [(key, self.box.tokens[key]) for place, key in self.state.tokens if place == space]

    def spaces_with(self, token: str) -> list[str]:
        return [space for space, key in self.state.tokens if key == token]

    def rolled(self, face: str) -> int:
        return self.roll.faces.count(face) if self.roll else 0

    def lineup(self) -> Lineup:
        """Every number and every moment asks for it, so it is kept until what it rests on changes."""
        state = self.state
        grounds = (
            *state.heroes,
            *state.heroes.values(),
            *state.companions,
            *state.companions.values(),
            *state.enemies,
            *state.enemies.values(),
            state.statuses,
            state.tokens,
            state.tokens and state.spaces.copy(),
        )
        if grounds != self._lineup_for:
            kits = [each for each in self._kits_in_play() if each[1].is_at_work]
            self._lineup, self._lineup_for = line_up(tuple(kits)), grounds
        return self._lineup

    def _kits_in_play(self) -> Iterator[tuple[str, Kit]]:
        """Each figure's own abilities, those of its statuses, and those of the ground that it stands on."""
        state = self.state
        held = {(each.figure, each.card): None for each in state.statuses if each.card}
        for figure in self.figure_ids():
            yield figure, self.own_kit(figure)
            for holder, key in held:
                if holder == figure:
                    yield figure, self._kits.of_status(key)
            here = state.spaces.get(figure)
            for space, key in state.tokens:
                if space == here:
                    yield figure, self._kits.of_token(key)

    def own_kit(self, figure: str) -> Kit:
        state = self.state
        if enemy := state.enemies.get(figure):
            return self._kits.of_enemy(enemy.card, enemy.phase)
        if sheet := state.heroes.get(figure):
            return self._kits.of_hero(sheet)
        return self._kits.of_companion(state.adventure, state.companions[figure].card)

    def holder(self, item: str) -> str | None:
        return next((hero for hero, sheet in self.state.heroes.items() if item in sheet.items), None)

    def card_named(self, key: str) -> Named:
        return Named(key, self.box.cards[key].name)

    def title_of(self, kind: str, key: str) -> str:
        match kind:
            case "card":
                return self.box.cards[key].name
            case "class":
                return self.box.classes[key].name
            case "enemy":
                return self.box.enemies[key].name
            case "token":
                return self.box.tokens[key].name
            case "status":
                return self.box.statuses[key].name
        return super().title_of(kind, key)

    def voice(self) -> Voice:
        return Voice(self.title_of, self.level, reminder=self.status_rules)

    def status_rules(self, key: str) -> str:
        # A voice with no reminders, because a status may pass itself on.
        return card_text.passive(self.box.statuses[key], super().voice())

    def uses_left(self, key: str) -> int | None:
        limit = self.box.cards[key].limit
        return max(0, limit.uses.at_level(self.level) - self.state.uses.get(key, 0)) if limit else None

    def use(self, key: str) -> None:
        if self.box.cards[key].limit:
            self.state.uses[key] = self.state.uses.get(key, 0) + 1

    def end_statuses(self, ending: Callable[[Status], bool]) -> None:
        self.state.statuses = tuple(filterfalse(ending, self.state.statuses))

    def initiative_card(self, figure: str) -> str:
        if figure in self.state.heroes:
            return figure
        if figure in self.state.companions:
            return COMPANIONS_CARD
        return _CARD_OF_LETTER[self.state.enemies[figure].letter]

    def change_hero(self, hero: str, **changes: object) -> None:
        self.state.heroes[hero] = replace(self.state.heroes[hero], **changes)  # type: ignore[arg-type]

    def change_enemy(self, enemy: str, **changes: object) -> None:
        self.state.enemies[enemy] = replace(self.state.enemies[enemy], **changes)  # type: ignore[arg-type]

    def throw(self, roll: Roll, which: Sequence[int]) -> Flow[None]:
        """Throw the dice at these places in the roll, adding dice that it does not have yet."""
        faces = yield from real_dice.ask(self, roll, len(which))
        for number, place in enumerate(which):
            face = faces[number] if faces else self.state.luck.pick(self.box.die.faces)
            roll.faces[place : place + 1] = [face]
        self.roll = roll
        self.emit(DiceRolled(self.named(roll.roller), tuple(roll.faces), tuple(which), roll.successes))
