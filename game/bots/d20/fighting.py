"""A hero's turn. An option is worth what it gains, and the best that can be made of the turn after it."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from game.board.grid import Square
from game.bots.d20 import arms, reading, stakes
from game.bots.d20.field import Field
from game.bots.d20.planning import TRIFLE, Choice, Planner
from game.bots.d20.repertoire import Deed, moves
from game.bots.d20.survey import HANDLING, Survey
from game.core.decisions import Option
from game.d20 import footing, hands, hiding, holding, offers
from game.d20.geometry import measure
from game.d20.geometry.paths import Path
from game.d20.plays import Play
from game.d20.verbs.checking import Check
from game.d20.verbs.looking import Discover
from game.d20.verbs.moving import Step, Stride
from game.d20.verbs.striking import MakeStrike

NEVER = -1000.0
_MOVE = frozenset(("move",))
# Of equal turns: help for a friend comes first, then what opens a foe up, then attacks, then the rest.
_HELPING, _OPENING, _ATTACKING = 0.06, 0.04, 0.02


class HeroTurn:
    def __init__(self, field: Field) -> None:
        self._field, self._table, self._turn = field, field.table, field.table.turn
        self._hero = self._turn.figure
        self._here = field.table.square_of(self._hero)
        self._survey, self._planner = Survey(field, self._hero), Planner(field.rules.turns, self._turn)
        self._ground = self._survey.ground
        self.destinations: dict[str, Square] = {}
        """For each move among the options, the square that it was valued by."""

    def values(self, options: Sequence[Option]) -> dict[str, float]:
        return {option.id: self._value(option) for option in options}

    def _value(self, option: Option) -> float:
        if option.kind == "end-turn":
            return self._survey.spot(self._here).rest
        if option.challenge:
            worth = stakes.attempt(self._field, option.challenge, option)
            return self._then(Choice(option.challenge, option.cost, HANDLING, (worth,)))
        if option.kind in hands.KINDS:
            return self._handling(option)
        play = offers.play_of(self._table, option)
        if moves(play.source, play.way):
            return self._move(option, play)
        return self._then(choice, play) if (choice := self._gain(play, option.cost)) else NEVER

    # Deeds.

    def _from_here(self, deed: Deed) -> Choice:
        bearing = self._ground.bearings(self._here, [deed.target])[deed.target] if deed.target else None
        return self._survey.choice(deed, bearing)

    def _gain(self, play: Play, cost: int) -> Choice | None:
        can, key = self._survey.can, play.source.key
        if deed := can.deed(play):
            return self._from_here(deed)
        if blast := next((each for each in can.blasts if each.play.way is play.way), None):
            return Choice(key, cost, blast.tags, (blast.worths.get(self._here, 0),))
        if any(each.creatures for each in reading.found(play.way.do, Discover)):
            return Choice(key, cost, frozenset(), (self._seeking(key),))
        return None

    def _seeking(self, card: str) -> float:
        """With no foe in sight, one may be hiding."""
        field, hero = self._field, self._hero
        if any(card in traits for traits in self._turn.taken):
            return 0
        hidden = [foe for foe in hiding.lurking(self._table, hero) if foe in field.foes]
        return 1.5 * sum(self._table.feet(hero, foe) <= hiding.SEEK_FEET for foe in hidden) + (not field.foes)

    def _handling(self, option: Option) -> float:
        field, hero, item = self._field, self._hero, option.card or ""
        worth = arms.change(field, hero, option, self._ground)
        value = self._then(Choice(item, option.cost, HANDLING if option.cost else frozenset(), (worth,)))
        if option.kind == "drop" and not holding.free_hands(self._table, hero):
            # For a potion, say.
            wanted = [
                self._then(self._from_here(deed))
                for deed in self._survey.can.deeds
                if deed.needs_a_hand and self._table.feet(hero, deed.target or hero) <= deed.feet
            ]
            value = max(value, max(wanted, default=NEVER) - arms.loss(field, hero, item) / 100)
        return value

    def _then(self, choice: Choice, play: Play | None = None) -> float:
        """With the best of what could follow it, here or after a move."""
        if choice.worths[0] <= TRIFLE:
            return NEVER
        spot, planner = self._survey.spot(self._here), self._planner
        left, taken = self._turn.actions - choice.cost, (choice.tags,)
        menu = tuple(each for each in spot.menu if each.repeats or each.card != choice.card)
        if play and play.strike and (loading := arms.loading(self._field, play.strike)):
            menu += (Choice("", 1, HANDLING, (loading,)),)
        rest = spot.rest + choice.leaves * planner.best(menu, left, choice.attacks, taken)
        if left and planner.allows(taken, _MOVE, 1):
            rest = max(
                rest, self._haven + choice.leaves * planner.best(menu, left - 1, choice.attacks, taken)
            )
        target = play and play.target
        order = (
            _ATTACKING
            if choice.attacks
            else _OPENING
            if target in self._field.foes
            else _HELPING * bool(target)
        )
        return 1.001 * choice.risking(self._ground.provoking(self._here)).worths[0] + rest + order

    # Moves.

    def walk(self, path: Path | Option, actions: int, striking: bool = False) -> float:
        """With so many actions left on arriving. A charge is `striking` as it ends."""
        spot = self._survey.spot(path.squares[-1] if path.squares else self._here)
        taken = (_MOVE,) * (actions < self._turn.actions)
        worth = spot.rest + self._planner.best(spot.menu, actions, striking, taken)
        if striking:
            worth += max((each.worths[0] for each in spot.menu if each.repeats and each.cost == 1), default=0)
        return worth - self._ground.toll(path.squares, path.risks) - len(path.squares) / 200

    def would_consider(self, square: Square, feet: int) -> bool:
        return self._survey.is_worth_a_look(square, feet)

    @cached_property
    def _strides(self) -> Mapping[Square, Path]:
        routes = footing.strides(self._table, self._hero)
        return {square: path for square, path in routes.items() if self.would_consider(square, path.feet)}

    @cached_property
    def _haven(self) -> float:
        """The best that the turn's last action could do by moving."""
        routes = () if footing.stuck(self._table, self._hero) else self._strides.values()
        return max((self.walk(path, 0) for path in routes), default=NEVER) - TRIFLE

    def _routes(self, legs: Sequence[Stride | Step]) -> Mapping[Square, Path]:
        table, hero, leg = self._table, self._hero, legs[-1]
        if isinstance(leg, Step):
            return footing.routes(table, hero, 5, careful=True)
        if leg.sneaking:
            return {}
        if leg.stride == "speed" and not leg.through:
            return self._strides
        return footing.routes(table, hero, reading.feet_of(table, hero, leg), through=leg.through)

    def _charges(self, legs: Sequence[Stride | Step]) -> Mapping[Square, Path]:
        table, hero = self._table, self._hero
        feet = sum(reading.feet_of(table, hero, leg) for leg in legs if isinstance(leg, Stride))
        bodies = [table.body(foe) for foe in self._field.foes if table.feet(hero, foe) <= feet + 5]
        if not bodies or any(each.repeats for each in self._survey.spot(self._here).menu):
            return {}
        return {
            square: path
            for square, path in footing.routes(table, hero, feet).items()
            if any(measure.feet((square,), body) <= 5 for body in bodies)
        }

    def _walks(self, play: Play, cost: int) -> dict[Square, float]:
        legs, charging = moves(play.source, play.way), bool(reading.found(play.way.do, MakeStrike))
        routes = self._charges(legs) if charging else self._routes(legs)
        return {
            square: self.walk(path, self._turn.actions - cost, charging) for square, path in routes.items()
        }

    def _move(self, option: Option, play: Play) -> float:
        if not (walks := self._walks(play, option.cost)):
            return NEVER
        square = self.destinations[option.id] = max(walks, key=walks.__getitem__)
        best = walks[square]
        if option.odds:
            spot, works = self._survey.spot(self._here), sum(band.chance for band in option.odds.bands[2:])
            stay = spot.rest + self._planner.best(spot.menu, self._turn.actions - option.cost)
            best = works * best + (1 - works) * stay
        # Nobody swims where they could walk.
        return best - TRIFLE / (1.5 if reading.found(play.way.do, Check) else 2)
