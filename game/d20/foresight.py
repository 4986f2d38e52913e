"""What would happen if: a monster's turn came now, or a hero walked to a square and struck from it.

Each is played by the rules' own code, on a copy of the table.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from game.board.grid import Square
from game.core.decisions import Decision, Flow, Option
from game.core.events import Event
from game.core.luck import Luck
from game.core.problems import RefusalError
from game.d20 import bonuses, combat, footing, hiding, monster_turns, offers, openings, plays, uses
from game.d20.cards import Action
from game.d20.events import CheckRolled, Walked
from game.d20.geometry import lines, measure
from game.d20.kit import Source
from game.d20.rules import D20
from game.d20.table import D20Table
from game.effects.effect import CutShort
from game.story.combat_events import CardUsed
from game.story.grid_view import DegreeOdds, Trip
from game.story.previews import Intent, Step

_PLAIN_MOVE = frozenset(("plain", "move"))
_MOST_LINES = 8
_SQUARES_TRIED = 4


class _Supposing(D20):
    """Nobody knows the dice, so every die shows a 1."""

    def __init__(self, real: D20Table) -> None:
        self.take_after(real, real.state)
        self.on_trial = True
        self.state.luck, self.roll, self.answering = Luck(0), None, ()
        self.heard: list[Event] = []
        self.listener = self.heard.append

    def die(self, sides: int) -> int:
        return 1

    def play(self, flow: Flow[None]) -> None:
        """The heroes decline all that they are offered."""
        with suppress(StopIteration):
            decision = next(flow)
            while True:
                decision = flow.send(decision.options[-1])


def intent(real: D20Table, enemy: str) -> Intent:
    table = _Supposing(real)
    # Content that would never end is refused when it is really played.
    with suppress(RefusalError, CutShort):
        if not table.turn_of(enemy):
            table.play(combat.begin_turn(table, enemy))
        for _ in range(_MOST_LINES):
            if table.can_act(enemy) and table.turn.actions > 0 and not table.turn.over:
                table.play(monster_turns.act(table))
    steps: list[Step] = []
    for event in table.heard:
        match event:
            case Walked(figure=figure, squares=squares) if figure.id == enemy:
                steps.append(Step("move", (), squares=squares))
            case CardUsed(figure=figure, card=card) if figure.id == enemy:
                steps.append(Step("use", (), card.name))
            case CheckRolled(roller=roller, target=target, is_attack=True) if target and roller.id == enemy:
                steps.append(Step("attack", (target.id,)))
    return Intent(tuple(steps))


def promise(option: Option) -> float:
    """The damage that it deals on average, by which the best of several weapons is picked."""
    if not isinstance(odds := option.odds, DegreeOdds):
        return 0
    return max(1, odds.damage) * (odds.hope + odds.bands[0 if odds.resisted else -1].chance)


class Footwork:
    """The ways that the hero whose turn it is could go, with Strides and Steps."""

    def __init__(self, real: D20Table, decision: Decision) -> None:
        self._real, self._hero = real, decision.who
        moves = [
            (option, _legs(real, option))
            for option in decision.options
            if option.kind == "play" and _is_plain_move(real, option)
        ]
        # The move that goes farthest comes first, and any other is taken only where it is safer.
        moves.sort(key=lambda move: -len(move[1]))
        self._stride = moves[0][0] if moves else None
        self.near: dict[Square, Trip] = {}
        """Where one move leads."""
        for option, legs in moves:
            for square, leg in legs.items():
                if square not in self.near or len(leg.risks) < len(self.near[square].risks):
                    self.near[square] = Trip(option.card or "", (leg,), option.cost)
        feet = bonuses.speed(real, self._hero) * real.turn.actions
        self._far = footing.routes(real, self._hero, feet) if moves else {}
        self._trips: dict[Square, Trip | None] = dict(self.near)
        self._charges: dict[tuple[object, ...], Trip | None] = {}

    @property
    def reachable(self) -> list[Square]:
        """With every action that is left."""
        return list({**self._far, **self.near})

    def to(self, square: Square) -> Trip | None:
        if square not in self._trips:
            self._trips[square] = self._in_legs(square) if square in self._far else None
        return self._trips[square]

    def _in_legs(self, goal: Square) -> Trip | None:
        assert self._stride
        table, way, stride = _Supposing(self._real), self._far[goal].squares, self._stride
        source, legs = _source(table, self._hero, stride.card or ""), list[Option]()
        while way and not plays.hindrance(table, self._hero, source, plays.ways(source)[0]):
            open_legs = _legs(table, stride)
            if not (stop := next((square for square in reversed(way) if square in open_legs), None)):
                break
            legs.append(open_legs[stop])
            _arrive(table, Trip(source.key, (legs[-1],), stride.cost))
            way = way[way.index(stop) + 1 :]
        return None if way else Trip(source.key, tuple(legs), len(legs) * stride.cost)

    def charge(self, card: str, target: str, strikes: Sequence[str] = ()) -> Trip | None:
        """The safest short way to where the card could be used on the target, with one of these Strikes."""
        if (key := (card, target, *strikes)) not in self._charges:
            plans = (self._with_blow(square, card, target, strikes) for square in self._beside(target))
            self._charges[key] = next(filter(None, plans), None)
        return self._charges[key]

    def _beside(self, target: str) -> list[Square]:
        table, hero = self._real, self._hero
        theirs, reach, speed = (
            table.body(target),
            openings.reach(table, hero) or 5,
            bonuses.speed(table, hero),
        )
        bodies = {square: measure.body(square, table.size(hero)) for square in self._far}
        close = [
            square
            for square, body in bodies.items()
            if measure.reaches(body, theirs, reach) and lines.cover(table.board, body, theirs) is not None
        ]
        flanking = flanking_squares(table, hero, close, [target])

        def cost(square: Square) -> tuple[int, ...]:
            path = self._far[square]
            return -(-path.feet // speed), len(path.risks), square not in flanking, path.feet

        return sorted(close, key=cost)[:_SQUARES_TRIED]

    def _with_blow(self, square: Square, card: str, target: str, strikes: Sequence[str]) -> Trip | None:
        if not (trip := self.to(square)):
            return None
        table = _Supposing(self._real)
        _arrive(table, trip)
        table.on_trial, source = False, _source(table, self._hero, card)
        found = (plays.possible(table, self._hero, source, way) for way in plays.ways(source))
        aimed = [
            play for each in found if not isinstance(each, str) for play in each if play.target == target
        ]
        blows = [offers.option(table, play) for play in aimed]
        blows = [blow for blow in blows if not strikes or blow.subject in strikes]
        return Trip(trip.card, trip.legs, trip.actions, max(blows, key=promise)) if blows else None


def _is_plain_move(table: D20Table, option: Option) -> bool:
    card = table.card(option.card or "")
    return isinstance(card, Action) and _PLAIN_MOVE.issubset(card.traits) and not (card.target or card.skill)


def _source(table: D20Table, hero: str, card: str) -> Source:
    return next(source for source in offers.playable(table, hero) if source.key == card)


def _legs(real: D20Table, move: Option) -> dict[Square, Option]:
    """The options that the move would go on to offer."""
    decision = next(offers.take(_Supposing(real), move), None)
    options = decision.options if decision and decision.kind == "square" else ()
    return {option.square: option for option in options if option.square}


def _arrive(table: D20Table, trip: Trip) -> None:
    hero = table.turn.figure
    for leg in trip.legs:
        plays.pay(table, hero, uses.tags_of(_source(table, hero, trip.card)), trip.actions // len(trip.legs))
        for x, y in leg.squares:
            from_x, from_y = table.square_of(hero)
            table.turn.diagonals += x != from_x and y != from_y
            table.state.squares[hero] = x, y


def flanking_squares(
    table: D20Table, hero: str, squares: Iterable[Square], foes: Sequence[str] | None = None
) -> set[Square]:
    """Those from which the hero would flank a foe."""
    size, reach = table.size(hero), openings.reach(table, hero)
    pinned = [
        (table.body(foe), table.body(ally))
        for foe in (table.foes(hero) if foes is None else foes)
        if table.is_up(foe) and not hiding.is_unknown(table, foe)
        for ally in table.allies(hero)
        if openings.threatens(table, ally, foe)
    ]
    return {
        square
        for square in squares
        for foe, ally in pinned
        if measure.reaches(body := measure.body(square, size), foe, reach or -1)
        and measure.flanks(body, ally, foe)
        and lines.cover(table.board, body, foe) is not None
    }
