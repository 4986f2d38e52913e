"""Events, shown one at a time. The rules have already finished; each beat keeps the view that it left."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from game.core.events import Event
from game.d20 import events as d20
from game.quest import events as quest
from game.story import combat_events
from game.story import events as story
from game.story.table import Table
from game.story.view import View
from game.ui.settings import Settings

TUMBLE = 0.7
"""The part of a roll's beat in which the dice are still moving."""
D20_TUMBLE = 0.45
"""Less, since its arithmetic takes longer to read."""

PACE = 0.11
"""The seconds in which a pawn walks one square."""

_REINFORCEMENT = 0.9
# Each needs its view, and a fight opens with dozens that take no time.
_MOST_BEATS_A_FRAME = 3
# At the steady pace. Anything else passes at once.
_SECONDS: dict[type[Event], float] = {
    combat_events.CombatBegan: 1.3,
    combat_events.CombatWon: 1.3,
    combat_events.RoundBegan: 0.7,
    combat_events.TurnBegan: 0.35,
    combat_events.LineTaken: 0.6,
    combat_events.EnemyArrived: 0.25,
    combat_events.EnemyLeft: 0.6,
    quest.Moved: 0.4,
    combat_events.CardUsed: 0.3,
    quest.SkullsSpent: 0.8,
    quest.DiceRolled: 1.15,
    quest.AttackResolved: 0.45,
    quest.Intercepted: 0.5,
    combat_events.Damaged: 0.5,
    combat_events.Healed: 0.4,
    combat_events.KnockedOut: 0.9,
    quest.BonusGiven: 0.35,
    combat_events.BonusLifted: 0.35,
    combat_events.ShieldHeld: 0.45,
    quest.CardReadied: 0.5,
    quest.PhaseBegan: 2.4,
    quest.TokenMoved: 0.5,
    quest.TokenDrifted: 0.6,
    combat_events.CompanionJoined: 0.4,
    combat_events.CompanionLeft: 0.8,
    combat_events.TimerRanOut: 1.8,
    story.WatcherSprang: 1.8,
    quest.InitiativeChanged: 0.9,
    combat_events.StoodOff: 1.2,
    story.DoorMoved: 0.6,
    story.SpaceVanished: 0.9,
    story.SpaceRestored: 0.9,
    story.TimePassed: 0.6,
    story.FateChose: 1.4,
    story.ChallengeAttempted: 0.5,
    d20.CheckRolled: 1.5,
    d20.AmountRolled: 0.3,
    d20.AreaFilled: 0.6,
    d20.ConditionGained: 0.4,
    d20.DamageAdjusted: 0.4,
    d20.Happened: 0.35,
    d20.Revealed: 0.6,
}


@dataclass(frozen=True, slots=True)
class Beat:
    event: Event
    view: View
    lead: float = 0
    """The seconds until a d20 comes to rest, which what follows from it must wait for."""

    @property
    def reinforces(self) -> bool:
        """An enemy joins a fight that is under way."""
        combat = self.view.combat
        return isinstance(self.event, combat_events.EnemyArrived) and combat is not None and combat.round > 0


class Playback:
    def __init__(self, settings: Settings, teaches: bool = True) -> None:
        self._teaches = teaches
        self.skipping = False
        self.beat: Beat | None = None
        self.before: View | None = None
        """The view that the beat before this one left."""
        self.amount = ""
        """The damage or healing that has been rolled since the last check."""
        self._latest: View | None = None
        self._settings = settings
        self._waiting: deque[tuple[Event, Callable[[], View]]] = deque()
        self._began = 0.0
        self._length = 0.0
        self._taught: set[str] = set()

    def watch(self, table: Table, event: Event) -> None:
        self._waiting.append((event, table.view_for_later()))

    @property
    def unseen(self) -> int:
        return len(self._waiting)

    @property
    def note(self) -> story.RuleTaught | None:
        return self.beat.event if self.beat and isinstance(self.beat.event, story.RuleTaught) else None

    @property
    def caught_up(self) -> bool:
        """Nothing is left to show but notes, behind which the decision that they explain can be seen."""
        if self.beat and not self.note:
            return False
        return all(isinstance(event, story.RuleTaught) for event, _ in self._waiting)

    def progress(self, now: float) -> float:
        return min(1, (now - self._began) / self._length) if self.beat and self._length else 1

    def hurry(self) -> None:
        self._length = 0

    def skip(self) -> None:
        """Everything but a note passes at once, until `skipping` is turned off."""
        self._length, self.skipping = 0, True

    def drop(self) -> None:
        """Show no more of what has happened. A note that is open may be taught again."""
        if self.note:
            self._taught.discard(self.note.topic)
        self.beat = self.before = self._latest = None
        self._waiting.clear()

    def advance(self, now: float) -> list[Beat]:
        """The beats that have begun since the last call."""
        begun: list[Beat] = []
        most = _MOST_BEATS_A_FRAME if self._settings.slowness and not self.skipping else math.inf
        # To stop at a note that is not wanted would show it for a frame.
        while self.progress(now) >= 1 and self._waiting and (len(begun) < most or self.note):
            event, view = self._waiting.popleft()
            self.beat = Beat(event, view())
            self.before, self._latest = self._latest, self.beat.view
            self._began, self._length = now, self._length_of(self.beat)
            if isinstance(event, d20.CheckRolled):
                self.beat, self.amount = replace(self.beat, lead=self._length * D20_TUMBLE), ""
            elif isinstance(event, d20.AmountRolled):
                self.amount = event.text
            begun.append(self.beat)
        if self.progress(now) >= 1 and not self._waiting:
            self.beat = None
        return begun

    def _length_of(self, beat: Beat) -> float:
        event = beat.event
        if isinstance(event, story.RuleTaught):
            # An undo can make the rules teach it again.
            wanted = self._teaches and self._settings.notes and event.topic not in self._taught
            self._taught.add(event.topic)
            return math.inf if wanted else 0
        if beat.view.page or self.skipping:
            return 0
        # A page is about to cover a skill roll, which needs a moment more to be read.
        reading = 0.5 * (isinstance(event, quest.DiceRolled | d20.CheckRolled) and not beat.view.combat)
        return (_seconds(beat) + reading) * self._settings.slowness


def _seconds(beat: Beat) -> float:
    match beat.event:
        case d20.Walked(squares=squares):
            return PACE * len(squares)
        case d20.CheckRolled(degree=None):
            return 0
    return _REINFORCEMENT if beat.reinforces else _SECONDS.get(type(beat.event), 0)
