"""A game at the table, and what the players have picked up while they make a choice.

No rule is decided here: whatever can be clicked is one of the decision's options.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from game.bots import darkness
from game.core.decisions import Decision, Option
from game.core.events import Event
from game.core.problems import RefusalError
from game.quest.events import Moved
from game.saves.sitting import Sitting
from game.story.events import RuleTaught
from game.story.state import TableOptions
from game.story.table import Table
from game.story.view import CardView, ChallengeView, HeroView, Route, View
from game.ui.kit.frame import Action
from game.ui.screens.title import show_refusal
from game.ui.stage import Stage
from game.ui.table.playback import Playback

SitDown = Callable[[Callable[[Table, Event], None]], Sitting]
AID = "aid"
"""Aid is picked up and aimed like a card."""


T = TypeVar("T")


def _having(things: Sequence[T], wanted: Mapping[str, str | None]) -> list[T]:
    found = list(things)
    for key, value in wanted.items():
        found = [each for each in found if getattr(each, key) == value]
    return found


class Play:
    def __init__(self, stage: Stage, sit_down: SitDown) -> None:
        self.stage = stage
        self.playback = Playback(stage.settings)
        self.sitting = sit_down(self.playback.watch)
        self.refused: Callable[[RefusalError], None] = partial(show_refusal, stage)
        """Told when the content cannot be played on."""
        self.card: str | None = None
        """Picked up, and waiting for a target."""
        self.challenge: str | None = None
        """Whose sheet is open."""
        self.attempter: str | None = None
        self.trading = False
        self.leaf = 0
        """Which set of answers is on show, when there are too many to show at once."""
        self._looking_at: str | None = None
        self._let_darkness_choose()
        self._settled = self.sitting.game.table.view()

    @property
    def view(self) -> View:
        beat = self.playback.beat
        return beat.view if beat and not self.playback.caught_up else self._settled

    @property
    def busy(self) -> bool:
        return self.playback.beat is not None or self.playback.unseen > 0

    @property
    def decision(self) -> Decision | None:
        return self.sitting.game.decision if self.playback.caught_up else None

    @property
    def asking(self) -> str | None:
        return self.decision.kind if self.decision else None

    @property
    def hero(self) -> HeroView | None:
        """Whose hand is on the table."""
        view = self.view
        acting = view.combat.figure if view.combat else next(iter(view.waiting), None)
        if view.page or view.roll:
            acting = view.roll.roller if view.roll else None
        return next((hero for hero in view.heroes if hero.id == (self._looking_at or acting)), None)

    @property
    def acting(self) -> str | None:
        """The figure that is lit: the one that the next click would set to work."""
        view = self.view
        if view.combat:
            return view.combat.figure
        challenge = next((each for each in view.challenges if each.id == self.challenge), None)
        hero = self.attempter_of(challenge) if challenge else self.hero
        return hero.id if hero else None

    def attempter_of(self, challenge: ChallengeView) -> HeroView:
        """Whoever was picked, or else the hero with the best odds among those who can go."""
        able = [option.hero for option in self.options(kind="attempt", challenge=challenge.id)]

        def promise(hero: HeroView) -> tuple[bool, bool, bool, float]:
            bands = challenge.odds[hero.id].bands if challenge.odds else ()
            odds = sum(place * band.chance for place, band in enumerate(bands))
            return hero.id == self.attempter, hero.id in able, hero.actions is not None, odds

        return max(self.view.heroes, key=promise)

    def card_view(self, card: str) -> CardView:
        return self.sitting.game.table.card_view(card)

    def options(self, **wanted: str | None) -> list[Option]:
        return _having(self.decision.options if self.decision else (), wanted)

    def option(self, **wanted: str | None) -> Option | None:
        return next(iter(self.options(**wanted)), None)

    def reason(self, **wanted: str | None) -> str:
        fitting = _having(self.decision.blocked if self.decision else (), wanted)
        return fitting[0].reason if fitting else ""

    def uses(self, card: str) -> list[Option]:
        hero = self.hero.id if self.hero else None
        return self.options(kind=AID, hero=hero) if card == AID else self.options(kind="play", card=card)

    def aimed(self) -> list[Option]:
        """The options that a click on a figure, a space or a challenge token would choose."""
        if self.card:
            return self.uses(self.card)
        if self.asking == "turn":
            weapon = next((c for c in self._acting_cards() if c.kind == "weapon" and not c.stowed), None)
            return [*self.options(kind="move"), *(self.uses(weapon.id) if weapon else ())]
        return self.options(kind="choose") + self.options(kind="move")

    def _acting_cards(self) -> tuple[CardView, ...]:
        who = self.decision.who if self.decision else None
        return next((hero.cards for hero in self.view.heroes if hero.id == who), ())

    def chooser(self, option: Option | None) -> Action | None:
        return partial(self.choose, option) if option else None

    def choose(self, option: Option) -> None:
        # Making ready for a challenge leaves its sheet open.
        sheet = (
            (self.challenge, option.hero if option.kind == "claim" else option.figure or self.attempter)
            if option.kind in ("spend-time", "claim", AID)
            else (None, None)
        )
        self.answer(option.id)
        self.challenge, self.attempter = sheet

    def answer(self, answer: str) -> list[Event]:
        events: list[Event] = []
        self._change(lambda: events.extend(self.sitting.answer(answer)))
        return events

    def set_options(self, options: TableOptions) -> None:
        self._change(partial(self.sitting.set_options, options))

    def rename(self, name: str) -> None:
        self._change(partial(self.sitting.rename, name))

    @property
    def verdict(self) -> str | None:
        """The darkness's answer, if the open decision is its to make."""
        return darkness.verdict(self.sitting.game)

    def _let_darkness_choose(self) -> None:
        game = self.sitting.game
        # It picks the next adventure only once the group has seen its victory.
        while game.decision and game.decision.kind != "victory" and (verdict := self.verdict):
            self.sitting.answer(verdict)

    def walks(self) -> list[Route]:
        """The ways of several moves that a click on a space would take."""
        combat = self.view.combat
        free = combat is not None and self.asking == "turn" and not self.card
        return [route for route in combat.routes if len(route.spaces) > 1] if combat and free else []

    def walk(self, route: Route) -> None:
        """Answer with one move after another, for as long as nothing else happens."""
        game = self.sitting.game
        for space in route.spaces:
            asked = game.decision.options if game.decision and game.decision.kind == "turn" else ()
            if not (steps := _having(asked, {"kind": "move", "space": space})):
                return
            self.choose(steps[0])
            if [type(event) for event in game.events if not isinstance(event, RuleTaught)] != [Moved]:
                return

    def undo(self) -> None:
        self._change(self.sitting.undo)

    def _change(self, move: Action) -> None:
        before = self.asking
        try:
            move()
            self._let_darkness_choose()
        except RefusalError as refusal:
            self.refused(refusal)
            return
        self._settled = self.sitting.game.table.view()
        self.card = self.challenge = self.attempter = self._looking_at = None
        self.trading, self.leaf = False, 0
        after = self.sitting.game.decision
        if after is None or after.kind != before or before == "read":
            self.stage.controls.refocus()

    def take_stock(self) -> None:
        """After the game has been changed behind the table's back. What is open stays so, if it can."""
        self._let_darkness_choose()
        self._settled = self.sitting.game.table.view()
        self.card, self.leaf = None, 0
        if self.asking not in ("explore", "turn"):
            self.put_down()
        if all(each.id != self.challenge for each in self._settled.challenges):
            self.challenge = None

    def pick_up(self, card: str) -> None:
        uses = self.uses(card)
        unaimed = [option for option in uses if not option.figure and not option.challenge]
        if unaimed and (len(uses) == 1 or self.card == card):
            self.choose(unaimed[0])
        else:
            self.card = None if self.card == card else card
            self.stage.controls.aim()

    def look_at(self, hero: str) -> None:
        self._looking_at, self.card = None if self._looking_at == hero else hero, None

    def open_challenge(self, challenge: str) -> None:
        self.challenge, self.attempter, self.card = challenge, None, None
        self.stage.controls.refocus()

    def lay_out_items(self) -> None:
        self.trading, self.card = True, None

    @property
    def can_put_down(self) -> bool:
        return bool(self.card or self.challenge or self.trading or self._looking_at)

    def put_down(self) -> None:
        self.card = self.challenge = self._looking_at = None
        self.trading = False
