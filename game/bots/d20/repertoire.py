"""What a hero could do in this turn, from here or from anywhere else, and what each deed is worth."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.board.grid import Square
from game.bots.d20 import reading
from game.bots.d20.appraisal import Appraiser, Stance, price
from game.bots.d20.field import Field, blow
from game.d20 import aiming, bonuses, holding, offers, plays, senses, strikes, uses
from game.d20.cards import Aim
from game.d20.deeds import D20Context, Tags
from game.d20.geometry import areas, measure
from game.d20.plays import Play
from game.d20.verbs.moving import Step, Stride
from game.d20.verbs.striking import MakeStrike
from game.effects import effect

# Below this, a deed is not worth an action.
TRIFLE = 0.25


class Deed:
    """One card, used in one way on one figure or on none."""

    def __init__(self, judge: Appraiser, play: Play, context: D20Context, feet: int) -> None:
        table, do = context.table, play.way.do
        self.play, self.target, self.feet = play, play.target, feet
        self.cost = plays.cost(table, play.figure, play.source, play.way)
        self.tags: Tags = uses.tags_of(play.source)
        self.attacks = sum(each.counts_as for each in reading.found(do, MakeStrike)) or "attack" in self.tags
        self.price = price(judge.field, play.figure, play.source) + _rearming(judge.field, play)
        self.repeats = bool(play.strike) and not self.price
        self._judge, self._context = judge, context
        self._worths: dict[Stance, float] = {}

    def worth(self, stance: Stance) -> float:
        if not self.attacks:
            stance = _ANY
        if (found := self._worths.get(stance)) is None:
            way = self.play.way
            found = self._judge.worth((*way.before, *way.do), self._context, stance)
            found = self._worths[stance] = self._repeated(found) * self._finds() - self.price
        return found

    def _repeated(self, once: float) -> float:
        """What is left over from felling its target goes on another foe, if there is one."""
        field, times = self._judge.field, self.play.way.times
        if times == 1 or not self.target or self.target not in field.foes:
            return once
        whole = field.harm(self.target, 3 * field.health[self.target])
        each = min(once, field.pace * field.hard_hit / 2)
        return min(once + (times - 1) * each, whole + (len(field.foes) > 1) * 0.6 * (times - 1) * each)

    def _finds(self) -> float:
        table = self._context.table
        flat_dc = self.target and senses.sight(table, self.play.figure, self.target).flat_dc
        return (21 - flat_dc) / 20 if flat_dc else 1


_ANY = Stance()


def _rearming(field: Field, play: Play) -> float:
    """What is thrown must be fetched or replaced, and a crossbow must be loaded."""
    if not (strike := play.strike) or not strike.item:
        return 0
    if "thrown" in strike.traits:
        return 0.5 + blow(field.rules, strike, field.level) * min(1.5, field.rounds - 0.5)
    weapon = field.table.item(strike.item).weapon
    return TRIFLE * weapon.reload if weapon else 0


def moves(play: Play) -> list[Stride | Step]:
    """What moves its player, if that is what it is for."""
    do = play.way.do
    legs: list[Stride | Step] = [*reading.found(do, Stride), *reading.found(do, Step)]
    return legs if legs and not (play.target or "attack" in play.source.feature.traits) else []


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


class Repertoire:
    def __init__(self, judge: Appraiser, hero: str) -> None:
        self._judge, self._table, self._hero = judge, judge.field.table, hero
        self.deeds: list[Deed] = []
        self.blasts: list[Blast] = []
        table = self._table
        for source in offers.playable(table, hero):
            for way in plays.ways(source):
                play = Play(hero, source, way)
                if way.actions is None or not self._is_of_use(play) or plays.hindrance(table, *play[:3]):
                    continue
                if way.target and way.target.is_area:
                    self.blasts.append(self._blast(play, way.target))
                else:
                    self.deeds += self._deeds(play)

    def _is_of_use(self, play: Play) -> bool:
        return not moves(play) and any(map(Appraiser.can_judge, (*play.way.before, *play.way.do)))

    def _deeds(self, blank: Play) -> Iterator[Deed]:
        judge, table, stance = self._judge, self._table, Stance(self._table.turn.attacks)
        for play, feet in self._aimed(blank):
            context, aim = plays.context_of(table, play), play.way.target
            if aim and not aim.applies(context):
                continue
            deed = Deed(judge, play, context, feet)
            if play.target and not play.strike and judge.field.shrugs_off(play.target, *deed.tags):
                continue
            if play.strike or (
                deed.worth(stance) > TRIFLE
                and not effect.hindrance((*play.way.before, *play.way.do), context)
            ):
                yield deed

    def _aimed(self, blank: Play) -> Iterator[tuple[Play, int]]:
        """With the feet that it reaches."""
        table, hero, aim, field = self._table, self._hero, blank.way.target, self._judge.field
        if not aim:
            yield blank, 0
            return
        targets = {
            "foe": field.foes,
            "ally": [each for each in field.friends if each != hero],
            "friend": field.friends,
        }.get(aim.creature or "", [*field.foes, *field.friends])
        longer = bonuses.number(table, hero, "reach")
        if aim.range != "weapon":
            feet = aim.range if isinstance(aim.range, int) else 5 + longer
            yield from ((blank._replace(target=each), feet) for each in targets)
            return
        ready = [
            each for each in strikes.ready(table, hero, aim.sheathed) if each.traits.issuperset(aim.weapon)
        ]
        armed = any(each.item and not each.increment for each in ready)
        for strike in ready:
            # A fist is no use to one who holds a blade.
            if strike.item or not armed or not holding.held(table, hero):
                feet = 2 * strike.increment or strike.reach + aim.farther + longer
                yield from ((blank._replace(target=each, strike=strike), feet) for each in targets)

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
        return Blast(play, cost, uses.tags_of(play.source), {at: each + flat for at, each in worths.items()})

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
