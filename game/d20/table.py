"""A d20 game's content and state together, and the plain questions that every rule asks of them."""

from abc import ABC
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import dist
from typing import TYPE_CHECKING, Any, NamedTuple

from game.board.grid import Square
from game.core.events import Named
from game.d20 import kit, named
from game.d20.cards import Card, Skill, StatusCard
from game.d20.deeds import D20Context
from game.d20.encounters import Scene, party_size
from game.d20.events import CheckRolled
from game.d20.geometry import lines, measure
from game.d20.geometry.measure import Body
from game.d20.items import Item
from game.d20.kit import Kit
from game.d20.monsters import Monster
from game.d20.phrases import Speech
from game.d20.sheet import Sheet
from game.d20.shelf import D20Shelf
from game.d20.state import Build, Combat, Creature, D20State, Hero, Status, Turn
from game.effects.effect import Effect
from game.story.box import Box, Rule
from game.story.table import Table
from game.story.view import CardView

if TYPE_CHECKING:
    from game.d20.parts import Maker, Rules

_PLAIN_SCENE = Scene.model_construct()


class Departed(NamedTuple):
    record: Creature
    square: Square


@dataclass(slots=True)
class _Known:
    """Good for as long as the record and the statuses are the same objects."""

    record: Hero | Creature
    statuses: tuple[Status, ...]
    own: tuple[Status, ...]
    sheet: Sheet
    kit: Kit
    size: int
    hp: int


@lru_cache(maxsize=512)
def sheet_of(
    maker: "Maker", shelf: D20Shelf, build: Build, armor: str | None, items: tuple[str, ...]
) -> Sheet:
    return maker.sheet(shelf, build, armor, items)


class D20Table(Table, ABC):
    state: D20State

    def __init__(self, box: Box, state: D20State, rules: "Rules") -> None:
        super().__init__(box, state)
        self.rules = rules
        self.roll: CheckRolled | None = None
        """This action's latest."""
        self.line: int | None = None
        """Of the action list, while a monster acts."""
        self.departed: Mapping[str, Departed] = {}
        """The monsters that left the map in this action."""
        self.answering: tuple[object, ...] = ()
        """The triggers under way, so that none sets itself off."""
        self.at_work: tuple[D20Context, Sequence[Effect]] | None = None
        """The card that is being played or offered as a reaction, for whoever must answer its questions."""
        self.on_trial = False
        """It is a copy, on which something is being tried out."""
        self.faces: dict[tuple[object, ...], CardView] = {}
        """The cards that have been worded so far."""
        self.hands: dict[str, tuple[object, tuple[CardView, ...]]] = {}
        """Each hero's, with all that they were worked out from."""
        self._known: dict[str, _Known] = {}
        self._radiant: tuple[tuple[Status, ...], tuple[str, ...], list[str]] = ((), (), [])

    @property
    def shelf(self) -> D20Shelf:
        return self.box.shelves[self.rules.id]  # type: ignore[return-value]

    @property
    def combat(self) -> Combat:
        assert self.state.combat
        return self.state.combat

    @property
    def turn(self) -> Turn:
        assert self.state.turn
        return self.state.turn

    @property
    def scene(self) -> Scene:
        """A skirmish's encounter has none of these rules' own keys."""
        encounter = self.encounter
        return encounter if isinstance(encounter, Scene) else _PLAIN_SCENE

    @property
    def party_size(self) -> int:
        return party_size(self.adventure.outline)

    @property
    def top_level(self) -> int:
        return self.rules.maker.top_level

    @property
    def compendium(self) -> Mapping[str, Rule]:
        return self.shelf.compendium

    def turn_of(self, figure: str | None) -> Turn | None:
        turn = self.state.turn
        return turn if turn and turn.figure == figure else None

    def die(self, sides: int) -> int:
        return self.state.luck.below(sides) + 1

    # Cards.

    def card(self, key: str) -> Card:
        return self.shelf.cards[key]

    def card_named(self, key: str) -> Named:
        return Named(key, self.card(key).name)

    def item(self, key: str) -> Item:
        return self.shelf.deck(Item)[key]

    def status_card(self, key: str) -> StatusCard:
        return self.shelf.deck(StatusCard)[key]

    def card_ids(self) -> Sequence[str]:
        return tuple(self.shelf.cards)

    def is_common_knowledge(self, card: str) -> bool:
        """Treasures and what monsters can do are found out in play."""
        found = self.card(card)
        if isinstance(found, Item):
            return found.sold == "always"
        if isinstance(found, StatusCard):
            return "common" in found.traits
        return found.deck not in (Card.deck, Skill.deck)

    def title_of(self, kind: str, key: str) -> str:
        if kind == "enemy":
            return self.shelf.monsters[key].name
        if kind == "card":
            return self.rules.name_of(self.shelf, key)
        if kind == "coins":
            return self.rules.maker.money(int(key))
        if kind == "secret":
            return secret.name if (secret := self.scene.secrets.get(key)) else key
        return super().title_of(kind, key)

    def voice(self) -> Speech:
        return Speech(
            self.title_of,
            self.level,
            in_feet=True,
            cards=self.shelf.cards,
            in_wounds=self.rules.counts_wounds,
            both_roll=self.rules.judging.both_roll,
        )

    # Figures.

    def hero_ids(self) -> Sequence[str]:
        return tuple(self.state.heroes)

    def enemy_ids(self) -> Sequence[str]:
        return [key for key, creature in self.state.creatures.items() if not creature.friendly]

    def companion_ids(self) -> Sequence[str]:
        return [key for key, creature in self.state.creatures.items() if creature.friendly]

    def figures(self) -> list[str]:
        """Those on the map, apart from the dead."""
        dead = [status.figure for status in self.state.statuses if status.card == named.DEAD]
        return [key for key in self.state.squares if key not in dead]

    def foes(self, figure: str) -> list[str]:
        side = self.is_enemy(figure)
        return [key for key in self.figures() if self.is_enemy(key) != side]

    def allies(self, figure: str) -> list[str]:
        side = self.is_enemy(figure)
        return [key for key in self.figures() if key != figure and self.is_enemy(key) == side]

    def record(self, figure: str) -> Hero | Creature:
        state = self.state
        return state.heroes.get(figure) or state.creatures.get(figure) or self.departed[figure].record

    def monster(self, figure: str) -> Monster:
        record = self.record(figure)
        assert isinstance(record, Creature)
        return self.shelf.monsters[record.card]

    def change(self, figure: str, **changes: Any) -> None:
        if figure in self.state.heroes:
            self.state.heroes[figure] = replace(self.state.heroes[figure], **changes)
        elif figure in self.state.creatures:
            self.state.creatures[figure] = replace(self.state.creatures[figure], **changes)

    def is_enemy(self, figure: str | None) -> bool:
        if creature := self.state.creatures.get(figure or ""):
            return not creature.friendly
        return (gone := self.departed.get(figure or "")) is not None and not gone.record.friendly

    def name_of(self, figure: str) -> str:
        return self.record(figure).name

    def present(self, figure: str | None) -> bool:
        return figure in self.state.heroes or figure in self.state.creatures

    def hp(self, figure: str) -> int:
        return self._of(figure).hp

    def damage(self, figure: str) -> int:
        return self.state.damage.get(figure, 0)

    def health(self, figure: str) -> int:
        return self.hp(figure) - self.damage(figure)

    def is_up(self, figure: str) -> bool:
        """A sleeper is up: it has Hit Points left."""
        state = self.state
        return (figure in state.heroes or figure in state.creatures) and (
            figure not in state.damage or state.damage[figure] < self._of(figure).hp
        )

    def can_act(self, figure: str) -> bool:
        return self.is_up(figure) and "helpless" not in self.kit(figure).knacks

    def is_a(self, figure: str, type: str | None, kind: str | None) -> bool:
        record = self.record(figure)
        cards = (record.card, record.companion) if isinstance(record, Creature) else ()
        return (not type or type in self.traits(figure)) and (not kind or kind in cards)

    def traits(self, figure: str) -> frozenset[str]:
        """With its armor's."""
        hero, own = self.state.heroes.get(figure), self.sheet(figure).traits
        return own.union(self.item(hero.armor).traits) if hero and hero.armor else own

    def holds(self, hero: str, card: str) -> bool:
        record = self.record(hero)
        if (own := card in self.sheet(hero).cards) or not isinstance(record, Hero):
            return own
        if record.prepared.count(card) > record.cast.count(card):
            return True
        items = self.shelf.deck(Item)
        return any(card in (item, items[item].counts_as) for item, _ in record.items)

    def sheet(self, figure: str) -> Sheet:
        return self._of(figure).sheet

    def kit(self, figure: str) -> Kit:
        return self._of(figure).kit

    def radiant(self) -> list[str]:
        """The figures that have an aura."""
        statuses, figures = self.state.statuses, tuple(self.state.squares)
        if self._radiant[0] is not statuses or self._radiant[1] != figures:
            self._radiant = statuses, figures, [each for each in figures if self.kit(each).auras]
        return self._radiant[2]

    def has(self, figure: str, condition: str) -> bool:
        return condition in self._of(figure).kit.conditions

    def statuses(self, figure: str, card: str | None = None) -> list[Status]:
        return [each for each in self.state.statuses if each.figure == figure and card in (None, each.card)]

    def value(self, figure: str, condition: str) -> int:
        return max((status.value for status in self.statuses(figure, condition)), default=0)

    def _of(self, figure: str) -> _Known:
        # Nothing is asked for more often, so the usual way through makes no call.
        state, known = self.state, self._known.get(figure)
        record = state.heroes[figure] if figure in state.heroes else state.creatures.get(figure)
        if known and known.record is record and known.statuses is state.statuses:
            return known
        return self._look_up(figure)

    def _look_up(self, figure: str) -> _Known:
        record, statuses, known = self.record(figure), self.state.statuses, self._known.get(figure)
        own = tuple([status for status in statuses if status.figure == figure])
        if known and known.record is record and known.own == own:
            known = self._known[figure] = _Known(
                record, statuses, own, known.sheet, known.kit, known.size, known.hp
            )
        else:
            if isinstance(record, Hero):
                items = tuple(item for item, _ in record.items)
                sheet = sheet_of(self.rules.maker, self.shelf, record.build, record.armor, items)
                held = kit.gather(self.shelf, None, (*sheet.cards, *self._in_force(record)), own)
            else:
                card = self.shelf.monsters[record.card]
                sheet, held = (
                    card.sheet,
                    kit.gather(self.shelf, record.card, (*card.knows, *card.spells), own),
                )
            size = max(1, min(2, sheet.size + sum(bonus.add for bonus, _ in held.bonuses.get("size", ()))))
            known = self._known[figure] = _Known(record, statuses, own, sheet, held, size, sheet.number("hp"))
        return known

    def _in_force(self, hero: Hero) -> tuple[str, ...]:
        return (*hero.prepared, *kit.gear_in_use(self.shelf, hero), *filter(None, (hero.activity,)))

    # Places.

    def square_of(self, figure: str) -> Square:
        return self.state.squares.get(figure) or self.departed[figure].square

    def size(self, figure: str) -> int:
        return self._of(figure).size

    def body(self, figure: str) -> Body:
        square, size = self.square_of(figure), self._of(figure).size
        return (square,) if size == 1 else measure.body(square, size)

    def feet(self, one: str, other: str) -> int:
        return measure.feet(self.body(one), self.body(other))

    def space_of(self, figure: str) -> str:
        return self.whole_board.space_of(self.square_of(figure)) or ""

    def square_at(self, place: str) -> Square:
        """A marker's square, or the middle of a space."""
        board, space = self.whole_board, self.space_at(place)
        middle = board.middle(space)
        return board.markers.get(place) or min(board.spaces[space], key=lambda square: dist(square, middle))

    def within(
        self, centre: str | None, space: str | None, things: Mapping[str, str], reach: int
    ) -> list[str]:
        origin = (self.square_at(space),) if space else self.body(centre or "")
        bodies = {key: self.body(key) if self.present(key) else (self.square_at(key),) for key in things}
        return [
            key
            for key, body in bodies.items()
            if measure.feet(origin, body) <= reach and lines.cover(self.board, origin, body) is not None
        ]

    # What only the Quest rules have.

    def weapon_range(self, figure: str) -> int:
        return max((strike.increment or strike.reach for strike in self.sheet(figure).strikes), default=5)

    def spaces_with(self, token: str) -> list[str]:
        return []

    def rolled(self, face: str) -> int:
        return 0
