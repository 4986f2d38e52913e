"""What a hero could do in this turn, from here or from anywhere else, and what each deed is worth."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from math import prod
from typing import NamedTuple

from game.board.grid import Square
from game.bots.d20 import reading
from game.bots.d20.appraisal import Appraiser, Stance
from game.bots.d20.field import Field, blow
from game.bots.d20.planning import TRIFLE
from game.bots.d20.prices import price
from game.d20 import aiming, bonuses, holding, plays, strikes, uses
from game.d20.cards import Aim, Spell, Way
from game.d20.deeds import D20Context, Tags
from game.d20.geometry import areas, measure
from game.d20.kit import Kit, Source
from game.d20.plays import Play
from game.d20.verbs.moving import Step, Stride
from game.d20.verbs.striking import MakeStrike
from game.effects import effect

# What is dropped to free a hand must be picked up again.
_FUMBLE = 3.0
_FEW = 3


class Use(NamedTuple):
    """One way to use a card, whatever it is aimed at."""

    source: Source
    way: Way
    tags: Tags
    attacks: int


@lru_cache(maxsize=256)
def _uses(kit: Kit) -> list[Use]:
    """Those that might do the party some good in a fight, other than by moving."""
    found = []
    for source in {source.key: source for source in kit.playable}.values():
        for way in plays.ways(source):
            tags, effects = uses.tags_of(source), (*way.before, *way.do)
            if way.actions is not None and not moves(source, way) and any(map(Appraiser.can_judge, effects)):
                attacks = sum(each.counts_as for each in reading.found(way.do, MakeStrike))
                found.append(Use(source, way, tags, attacks or "attack" in tags))
    return found


class Deed:
    """One use of a card on one figure, or on none. It is not appraised until it is in reach."""

    def __init__(self, judge: Appraiser, use: Use, play: Play, feet: int, cost: int, price: float) -> None:
        self.play, self.target, self.feet, self.cost = play, play.target, feet, cost
        self.tags = use.tags | {"ranged"} if play.strike and play.strike.increment else use.tags
        self.attacks, self.price = use.attacks, price
        self.repeats, self.needs_a_hand = bool(play.strike) and not price, False
        self._judge, self._worths = judge, dict[Stance, float]()
        self._context: D20Context | None = None

    def worth(self, stance: Stance) -> float:
        if not self.attacks:
            stance = _ANY
        if (found := self._worths.get(stance)) is None:
            found = self._worths[stance] = self._appraise(stance)
        return found

    def _appraise(self, stance: Stance) -> float:
        field, (hero, _, way, target, strike, _) = self._judge.field, self.play
        context = self._context = self._context or plays.context_of(field.table, self.play)
        if (way.target and not way.target.applies(context)) or (
            target and not strike and field.shrugs_off(target, *self.tags)
        ):
            return 0
        effects = (*way.before, *way.do)
        worth = self._repeated(self._judge.worth(effects, context, stance))
        if worth - self.price <= TRIFLE or (not strike and effect.hindrance(effects, context)):
            return 0
        worth *= comes_off(field, self.play)
        return worth * (field.finds(hero, target) if target else 1) - self.price

    def leaves(self, worth: float) -> float:
        """The share of the turn's later deeds that would still be needed, if it gains this."""
        field = self._judge.field
        if not self.target or self.target not in field.foes:
            return 1
        done = min(1, (worth + self.price) / field.felling(self.target))
        return 1 - done**2 * (1 if len(field.foes) == 1 else 0.3)

    def _repeated(self, once: float) -> float:
        """What is left over from felling its target goes on another foe, if there is one."""
        field, times = self._judge.field, self.play.way.times
        if times == 1 or not self.target or self.target not in field.foes:
            return once
        more = (times - 1) * min(once, field.pace * field.hard_hit / 2)
        return min(once + more, field.felling(self.target) + (len(field.foes) > 1) * 0.6 * more)


_ANY = Stance()


def comes_off(field: Field, play: Play) -> float:
    """The chance of passing whatever must be rolled to cast it."""
    triggers = field.table.kit(play.figure).triggers.get("casts")
    if not triggers or not isinstance(play.source.feature, Spell):
        return 1
    context = plays.context_of(field.table, play)
    rolls = filter(None, (each.odds(context) for trigger, _ in triggers for each in trigger.do))
    return prod(sum(band.chance for band in odds.bands[2:]) for odds in rolls)


def _rearming(field: Field, play: Play) -> float:
    """What is thrown must be fetched or replaced, and a crossbow must be loaded."""
    if not (strike := play.strike) or not strike.item:
        return 0
    if "thrown" in strike.traits:
        return 0.5 + blow(field.rules, strike, field.level) * min(1.5, field.rounds - 0.5)
    weapon = field.table.item(strike.item).weapon
    return TRIFLE * weapon.reload if weapon else 0


def moves(source: Source, way: Way) -> list[Stride | Step]:
    """What moves its player, if that is what it is for."""
    do = way.do
    legs: list[Stride | Step] = [*reading.found(do, Stride), *reading.found(do, Step)]
    return legs if legs and not (way.target or "attack" in source.feature.traits) else []


def worth_in_area(judge: Appraiser, play: Play, aim: Aim) -> dict[str, float]:
    """For each figure, what it is worth that the area catches it."""
    field, context = judge.field, plays.context_of(judge.field.table, play)
    found, tags = {}, uses.tags_of(play.source)
    for figure in aiming.of_side(field.table, play.figure, aim.creature):
        aimed = context.aimed(figure, None)
        if figure in field.health and aim.applies(aimed) and not field.shrugs_off(figure, *tags):
            found[figure] = judge.worth(play.way.do, aimed)
    return found


class Blast(NamedTuple):
    """A card that fills an area."""

    play: Play
    cost: int
    tags: Tags
    worths: dict[Square, float]
    """From each square, at its best, and less its price."""


def _key(play: Play) -> tuple[object, ...]:
    return id(play.way), play.target, id(play.strike)


class Repertoire:
    def __init__(self, judge: Appraiser, hero: str) -> None:
        self._judge, self._table, self._hero = judge, judge.field.table, hero
        self.deeds: list[Deed] = []
        self.blasts: list[Blast] = []
        table, field = self._table, judge.field
        for use in _uses(table.kit(hero)):
            source, way = use[:2]
            cost = plays.cost(table, hero, source, way)
            needs_a_hand = cost > (way.actions or 0) and not holding.free_hands(table, hero)
            if not uses.is_met(table, hero, source) or cost > table.turn.actions:
                continue
            if plays.unaffordable(table, hero, use.tags, cost) or uses.hindrance(table, hero, source):
                continue
            if way.target and way.target.is_area:
                self.blasts.append(self._blast(Play(hero, source, way), way.target))
                continue
            dear = price(field, hero, source) + _FUMBLE * needs_a_hand
            for play, feet in self._aimed(Play(hero, source, way)):
                self.deeds.append(deed := Deed(judge, use, play, feet, cost, dear + _rearming(field, play)))
                deed.needs_a_hand = needs_a_hand
        self._by_play = {_key(deed.play): deed for deed in self.deeds}

    def deed(self, play: Play) -> Deed | None:
        return self._by_play.get(_key(play))

    @cached_property
    def _foremost(self) -> list[str]:
        """In a crowd, the foes that are worth a card: those at hand, and then the most urgent."""
        field, feet = self._judge.field, partial(self._table.feet, self._hero)
        return sorted(
            field.foes, key=lambda foe: (feet(foe) > 5, -field.rate(foe) * (0.7 if feet(foe) > 30 else 1))
        )[:_FEW]

    def _aimed(self, blank: Play) -> Iterator[tuple[Play, int]]:
        """With the feet that it reaches."""
        table, hero, aim, field = self._table, self._hero, blank.way.target, self._judge.field
        if not aim:
            yield blank, 0
            return
        targets = {
            "foe": field.foes if aim.range == "weapon" or len(field.foes) <= _FEW else self._foremost,
            "ally": [each for each in field.friends if each != hero],
            "friend": field.friends,
        }.get(aim.creature or "", [*field.foes, *field.friends])
        longer = bonuses.number(table, hero, "reach")
        if aim.range != "weapon":
            feet = aim.range if isinstance(aim.range, int) else 5 + longer
            yield from ((Play(*blank[:3], each), feet) for each in targets)
            return
        ready = [
            each for each in strikes.ready(table, hero, aim.sheathed) if each.traits.issuperset(aim.weapon)
        ]
        armed = any(each.item and not each.increment for each in ready)
        for strike in ready:
            # A fist is no use to one who holds a blade.
            if strike.item or not armed or not holding.held(table, hero):
                feet = 2 * strike.increment or strike.reach + aim.farther + longer
                yield from ((Play(*blank[:3], each, strike), feet) for each in targets)

    def _blast(self, play: Play, aim: Aim) -> Blast:
        judge, table = self._judge, self._table
        context, caught = plays.context_of(table, play), worth_in_area(judge, play, aim)
        flat = judge.worth(play.way.before, context) - price(judge.field, self._hero, play.source)
        worths: dict[Square, float] = {}
        if flat + sum(each for each in caught.values() if each > 0) > TRIFLE:
            worths = self._from_afar(aim, caught)
            near = [table.square_of(each) for each, worth in caught.items() if worth > 0]
            here = (placed(judge.field, caught, area.squares) for area in aiming.placings(context, aim, near))
            worths[table.square_of(self._hero)] = max(here, default=0)
        cost = plays.cost(table, self._hero, play.source, play.way)
        chance = comes_off(judge.field, play)
        worths = {at: chance * each + flat for at, each in worths.items()}
        return Blast(play, cost, uses.tags_of(play.source), worths)

    def _from_afar(self, aim: Aim, caught: dict[str, float]) -> dict[Square, float]:
        """Roughly, for an area that starts from its caster: walls are left out."""
        origin, best = ((0, 0),), defaultdict[Square, float](float)
        if aim.emanation:
            shapes = [areas.emanation(origin, aim.emanation)] * (aim.emanation <= 15)
        else:
            shapes = [areas.cone(origin, way, aim.cone) for way in measure.DIRECTIONS.values() if aim.cone]
        for shape in shapes:
            sums = defaultdict[Square, float](float)
            for figure, worth in caught.items():
                x, y = self._table.square_of(figure)
                for dx, dy in shape if figure != self._hero else ():
                    sums[x - dx, y - dy] += worth
            for square, worth in sums.items():
                best[square] = max(best[square], worth)
        return best


def placed(field: Field, caught: dict[str, float], squares: tuple[Square, ...]) -> float:
    filled = frozenset(squares)
    return sum(worth for figure, worth in caught.items() if not filled.isdisjoint(field.table.body(figure)))
