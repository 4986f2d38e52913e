"""A hero's turn. An option is worth what it gains, and the best that can be made of the turn after it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.board.grid import Square
from game.bots.d20 import arms, reading, stakes
from game.bots.d20.appraisal import Appraiser, Stance
from game.bots.d20.field import Field
from game.bots.d20.ground import Bearing, Goal, Ground
from game.bots.d20.repertoire import TRIFLE, Deed, Repertoire, moves
from game.core.decisions import Option
from game.d20 import footing, hands, hiding, offers
from game.d20.deeds import Tags
from game.d20.geometry import areas, measure
from game.d20.geometry.paths import Path
from game.d20.plays import Play
from game.d20.verbs.looking import Discover
from game.d20.verbs.moving import Step, Stride
from game.d20.verbs.striking import MakeStrike

NEVER = -1000.0
# A Stride that is still to be made costs this share of the action that it puts off.
_DELAY = 0.7
# What is left of an attack for each one before it, where that is not worked out.
_LATER = 0.5
_MOVE = frozenset(("move",))


class _Choice(NamedTuple):
    """Something on offer at a square."""

    card: str
    cost: int
    tags: Tags
    worths: tuple[float, ...]
    """After no more attacks than have been made, after one more, and so on."""
    attacks: int = 0
    repeats: bool = False

    def after(self, attacks: int) -> float:
        known = min(attacks, len(self.worths) - 1)
        return self.worths[known] * (_LATER ** (attacks - known) if self.attacks else 1)


class _Spot(NamedTuple):
    menu: tuple[_Choice, ...]
    rest: float
    """What it is worth to end the turn here."""


class HeroTurn:
    def __init__(self, field: Field) -> None:
        self._field, self._table, self._turn = field, field.table, field.table.turn
        self._hero = self._turn.figure
        self._here = field.table.square_of(self._hero)
        self._judge, self._ground = Appraiser(field), Ground(field, self._hero)
        self._can = Repertoire(self._judge, self._hero)
        self._aimed: dict[str | None, list[Deed]] = {}
        for deed in self._can.deeds:
            if deed.target in field.foes or deed.worth(Stance()) > TRIFLE:
                self._aimed.setdefault(deed.target if deed.target != self._hero else None, []).append(deed)
        self._figures = list(dict.fromkeys((*field.foes, *filter(None, self._aimed))))
        self._spots: dict[Square, _Spot] = {}
        self._choices: dict[tuple[str | None, Bearing | None], list[_Choice]] = {}
        self._plans: dict[tuple[object, ...], float] = {}
        self._allowed: dict[tuple[object, ...], bool] = {}

    # What can be done where.

    def _choice(self, deed: Deed, bearing: Bearing | None) -> _Choice:
        stance, strike = Stance(self._turn.attacks), deed.play.strike
        if bearing and deed.attacks:
            far = (bearing.feet - 1) // strike.increment if strike and strike.increment else 0
            stance = Stance(stance.attacks, bearing.flanking, -(bearing.cover or 0) - 2 * far)
        later = range(max(1, self._turn.actions - deed.cost + 1) if deed.repeats else 1)
        worths = tuple(deed.worth(Stance(stance.attacks + more, *stance[1:])) for more in later)
        return _Choice(deed.play.source.key, deed.cost, deed.tags, worths, deed.attacks, deed.repeats)

    def _towards(self, figure: str | None, bearing: Bearing | None) -> list[_Choice]:
        if (found := self._choices.get((figure, bearing))) is None:
            found = self._choices[figure, bearing] = [
                choice
                for deed in self._aimed.get(figure, ())
                if not bearing or (bearing.cover is not None and bearing.feet <= deed.feet)
                if (choice := self._choice(deed, bearing)).worths[0] > TRIFLE
            ]
        return found

    @cached_property
    def _errands(self) -> list[tuple[Goal, _Choice]]:
        """The challenges that are worth this hero's while."""
        return [
            (Goal((square,), worth / cost), _Choice(key, cost, frozenset(("manipulate",)), (worth,)))
            for key, square, cost, worth in stakes.errands(self._field, self._hero)
        ]

    @cached_property
    def _goals(self) -> list[Goal]:
        field, table = self._field, self._table
        goals = [goal for goal, _ in self._errands]
        if field.foes:
            worth, feet = arms.habit(field, self._hero, self._can)
            goals.append(Goal(tuple(square for foe in field.foes for square in table.body(foe)), worth, feet))
        elif table.combat.quiet > 1:
            # Whatever keeps the fight going must be somewhere.
            spaces = list(table.board.spaces)
            place = spaces[(table.combat.round // 2 + field.friends.index(self._hero)) % len(spaces)]
            goals.append(Goal((table.square_at(place),), 1))
        for friend in field.friends:
            if field.health[friend] < 1 and (aid := self._aimed.get(friend)):
                deed = max(aid, key=lambda each: each.worth(Stance()))
                goals.append(Goal(table.body(friend), deed.worth(Stance()) / max(1, deed.cost), deed.feet))
        return goals

    def _prospects(self, square: Square, bearings: Mapping[str, Bearing]) -> float:
        best, seen = None, [bearings[foe].feet for foe in self._field.foes if bearings[foe].cover is not None]
        for goal in self._goals:
            if goal.worth > TRIFLE:
                if goal is self._foes_goal and seen and min(seen) <= goal.feet:
                    worth = goal.worth
                else:
                    near = (
                        goal._replace(feet=min(goal.feet, 5))
                        if goal is self._foes_goal and not seen
                        else goal
                    )
                    worth = (
                        goal.worth
                        - _DELAY * self._pull * self._ground.trek(square, near)
                        - TRIFLE * (goal is self._foes_goal)
                    )
                best = worth if best is None else max(best, worth)
        return best or 0

    @cached_property
    def _foes_goal(self) -> Goal | None:
        return self._goals[len(self._errands)] if self._field.foes else None

    @cached_property
    def _pull(self) -> float:
        return max(goal.worth for goal in self._goals)

    def _spot(self, square: Square) -> _Spot:
        if (spot := self._spots.get(square)) is None:
            bearings = self._ground.bearings(square, self._figures)
            offered = [*self._towards(None, None)]
            for figure, bearing in bearings.items():
                offered += self._towards(figure, bearing)
            for play, cost, tags, worths in self._can.blasts:
                if worths.get(square, 0) > TRIFLE:
                    offered.append(_Choice(play.source.key, cost, tags, (worths[square],)))
            offered += [each for goal, each in self._errands if measure.feet((square,), goal.squares) <= 5]
            rest = self._prospects(square, bearings) - self._ground.danger(square, bearings)
            spot = self._spots[square] = _Spot(_shortlist(offered), rest)
        return spot

    # The rest of the turn.

    def _may(self, taken: tuple[Tags, ...], choice: _Choice) -> bool:
        """A rule set may limit more than the number of actions."""
        key = taken, choice.tags, choice.cost
        if (allowed := self._allowed.get(key)) is None:
            turn = replace(self._turn, taken=(*self._turn.taken, *(tuple(sorted(tags)) for tags in taken)))
            allowed = self._allowed[key] = not self._field.rules.turns.hindrance(turn, *key[1:])
        return allowed

    def _plan(
        self, menu: tuple[_Choice, ...], actions: int, attacks: int = 0, taken: tuple[Tags, ...] = ()
    ) -> float:
        """The most that these actions can gain."""
        if actions < 1 or not menu:
            return 0
        key = menu, actions, attacks, taken
        if (best := self._plans.get(key)) is None:
            best = 0.0
            for place, choice in enumerate(menu):
                worth = choice.after(attacks)
                if choice.cost <= actions and worth > TRIFLE and self._may(taken, choice):
                    left = menu[place + (not choice.repeats) :]
                    after = self._plan(
                        left, actions - choice.cost, attacks + choice.attacks, (*taken, choice.tags)
                    )
                    best = max(best, worth + after)
            self._plans[key] = best
        return best

    def at(self, square: Square, actions: int, attacks: int = 0, taken: tuple[Tags, ...] = ()) -> float:
        spot = self._spot(square)
        return spot.rest + self._plan(spot.menu, actions, attacks, taken)

    def walk(self, path: Path | Option, square: Square, actions: int, striking: bool = False) -> float:
        """With so many actions left on arriving. A charge is `striking` as it ends."""
        worth = self.at(square, actions, striking, (_MOVE,) * (actions < self._turn.actions))
        if striking:
            worth += max(
                (each.worths[0] for each in self._spot(square).menu if each.repeats and each.cost == 1),
                default=0,
            )
        return worth - self._ground.toll(path.squares, path.risks) - len(path.squares) / 200

    def _routes(self, legs: Sequence[Stride | Step], charging: bool) -> Mapping[Square, Path]:
        table, hero, leg = self._table, self._hero, legs[-1]
        if isinstance(leg, Step):
            return footing.routes(table, hero, 5, careful=True)
        feet = reading.feet_of(table, hero, leg)
        if leg.through or charging:
            return footing.routes(table, hero, feet * (len(legs) if charging else 1), through=leg.through)
        return self._strides if leg.stride == "speed" else footing.strides(table, hero, feet)

    @cached_property
    def _strides(self) -> Mapping[Square, Path]:
        """Away from everybody, every other square is choice enough."""
        routes = footing.strides(self._table, self._hero)
        marks = [self._table.body(each) for each in self._figures] + [
            goal.squares for goal, _ in self._errands
        ]
        close = {square for body in marks for square in areas.emanation(body, 5)}
        return {at: path for at, path in routes.items() if at in close or sum(at) % 2 or path.feet <= 5}

    def _move(self, option: Option, play: Play, legs: Sequence[Stride | Step]) -> float:
        left, charging = self._turn.actions - option.cost, bool(reading.found(play.way.do, MakeStrike))
        if any(isinstance(leg, Stride) and leg.sneaking for leg in legs) or (
            charging and any(each.repeats for each in self._spot(self._here).menu)
        ):
            return NEVER
        routes = self._routes(legs, charging)
        if charging:
            bodies = [self._table.body(foe) for foe in self._field.foes]
            routes = {
                at: path
                for at, path in routes.items()
                if any(measure.feet((at,), each) <= 5 for each in bodies)
            }
        best = max(
            (self.walk(path, square, left, charging) for square, path in routes.items()), default=NEVER
        )
        if option.odds:
            works = sum(band.chance for band in option.odds.bands[2:])
            best = works * best + (1 - works) * self.at(self._here, left)
        return best - TRIFLE / 2

    # The options.

    def values(self, options: Sequence[Option]) -> dict[str, float]:
        found: dict[str, float] = {}
        gains: dict[Option, _Choice] = {}
        for option in options:
            play = (
                offers.play_of(self._table, option)
                if option.kind == "play" and not option.challenge
                else None
            )
            if play and (legs := moves(play.source, play.way)):
                found[option.id] = self._move(option, play, legs)
            elif choice := self._gain(option, play):
                gains[option] = choice
            else:
                found[option.id] = self._spot(self._here).rest if option.kind == "end-turn" else NEVER
        return found | {option.id: self._after(option, choice) for option, choice in gains.items()}

    def _gain(self, option: Option, play: Play | None) -> _Choice | None:
        field, key = self._field, option.card or ""
        if option.challenge:
            worth = stakes.attempt(field, option.challenge, option.odds, option.card, option.hero)
        elif option.kind in hands.KINDS:
            worth = arms.change(field, self._hero, option, self._ground)
        elif play and any(each.creatures for each in reading.found(play.way.do, Discover)):
            worth = self._seeking()
        elif play and play.way.target and play.way.target.is_area:
            worth = next(
                (each.worths.get(self._here, 0) for each in self._can.blasts if each.play == play), 0
            )
        else:
            deed = next((each for each in self._can.deeds if play and _is_same(each.play, play)), None)
            bearing = (
                self._ground.bearings(self._here, [option.figure])[option.figure]
                if deed and option.figure
                else None
            )
            choice = self._choice(deed, bearing) if deed else None
            return choice if choice and choice.worths[0] > TRIFLE else None
        return _Choice(option.challenge or key, option.cost, _HANDS, (worth,)) if worth > TRIFLE else None

    def _seeking(self) -> float:
        field, hero = self._field, self._hero
        if any("secret" in each for each in self._turn.taken):
            return 0
        if not field.foes:
            return 1
        hidden = [foe for foe in hiding.lurking(self._table, hero) if foe in field.foes]
        return 1.5 * sum(self._table.feet(hero, foe) <= hiding.SEEK_FEET for foe in hidden)

    def _after(self, option: Option, choice: _Choice) -> float:
        spot, left, taken = self._spot(self._here), self._turn.actions - choice.cost, (choice.tags,)
        menu = tuple(each for each in spot.menu if each.repeats or each.card != choice.card)
        rest = spot.rest + self._plan(menu, left, choice.attacks, taken)
        if left and self._may(taken, _Choice("", 1, _MOVE, ())):
            rest = max(rest, self._haven + self._plan(menu, left - 1, choice.attacks, taken))
        exposed = "manipulate" in choice.tags or "ranged" in choice.tags
        # What opens a foe up comes first, then the attacks, and then what can wait.
        order = (
            0.04 if option.figure in self._field.foes and not choice.attacks else 0.02 * bool(choice.attacks)
        )
        return (
            choice.worths[0] * 1.001 + rest + order - (self._ground.provoking(self._here) if exposed else 0)
        )

    @cached_property
    def _haven(self) -> float:
        """The best that the turn's last action could do by moving, of the squares already thought of."""
        if footing.stuck(self._table, self._hero):
            return NEVER
        routes = self._strides
        walks = (
            self._spot(at).rest - self._ground.toll(path.squares, path.risks) for at, path in routes.items()
        )
        return max(walks, default=NEVER) - TRIFLE


_HANDS = frozenset(("manipulate",))


def _is_same(one: Play, other: Play) -> bool:
    return one.way is other.way and one.target == other.target and one.strike is other.strike


def _shortlist(offered: list[_Choice]) -> tuple[_Choice, ...]:
    """The best of each sort. Attacks come last, the biggest first, which is the order to make them in."""
    best: dict[object, _Choice] = {}
    for choice in offered:
        sort = (
            (choice.cost, choice.repeats)
            if choice.attacks
            else choice.card
            if choice.cost == 1
            else choice.cost
        )
        if choice.worths[0] > TRIFLE and (sort not in best or choice.worths[0] > best[sort].worths[0]):
            best[sort] = choice
    return tuple(sorted(best.values(), key=lambda each: (bool(each.attacks), -each.worths[0])))
