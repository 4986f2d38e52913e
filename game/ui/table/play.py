"""A game at the table, and what the players have picked up while they make a choice.

No rule is decided here: whatever can be clicked is one of the decision's options.
"""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.bots import darkness
from game.bots.advice import Advice
from game.bots.deputy import STARS, TIES, Deputy
from game.core.decisions import Decision, Option
from game.core.events import Event
from game.core.language import tr
from game.core.problems import RefusalError
from game.saves.rerun import Reel
from game.saves.sitting import Sitting
from game.story.state import TableOptions
from game.story.table import Table
from game.story.view import CardView, ChallengeView, HeroView, View
from game.ui.kit.frame import Action
from game.ui.screens.title import show_refusal
from game.ui.stage import Stage
from game.ui.table.outlook import Outlook
from game.ui.table.playback import Playback
from game.ui.table.thinking import Thinking

SitDown = Callable[[Callable[[Table, Event], None]], Sitting]
Way = tuple[int, str | None]
"""A cost in actions, and a weapon."""
AID = "aid"
"""Aid is picked up and aimed like a card."""
_DEPUTYS_PAUSE = 0.35


T = TypeVar("T")


def _having(things: Sequence[T], wanted: Mapping[str, str | None]) -> list[T]:
    found = list(things)
    for key, value in wanted.items():
        found = [each for each in found if getattr(each, key) == value]
    return found


class Play:
    def __init__(self, stage: Stage, sit_down: SitDown, watching: bool = False) -> None:
        """While `watching`, the answers come from elsewhere."""
        self.stage = stage
        self.watching = watching
        self.playback = Playback(stage.settings, teaches=not watching)
        self.sitting = sit_down(self.playback.watch)
        self.refused: Callable[[RefusalError], None] = partial(show_refusal, stage)
        """Told when the content cannot be played on."""
        self.watch_again: Callable[[Reel], None] | None = None
        self.card: str | None = None
        """Picked up, and waiting for a target."""
        self.way: Way | None = None
        """Of the card that is picked up, if it has several."""
        self.under_way: str | None = None
        """The card that was played last, which a choice of squares belongs to."""
        self.drawers: dict[str, str] = {}
        """The one that each hero has open."""
        self.challenge: str | None = None
        """Whose sheet is open."""
        self.attempter: str | None = None
        self.trading = False
        self.leaf = 0
        """Which set of answers is on show, when there are too many to show at once."""
        self.faces: list[str] = []
        """Of real dice, as far as they have been given."""
        self.advice: Advice | None = None
        self._looking_at: str | None = None
        self._thinking, self._deputy_waits_until = Thinking(stage.errands), 0.0
        self._settle()

    def _settle(self) -> None:
        self._let_darkness_choose()
        self._settled = self.sitting.game.table.view()
        self.outlook = Outlook(self.sitting.game.table, self._settled, self.sitting.game.decision)
        self.faces, self.advice = [], None
        self._thinking.drop()

    @property
    def view(self) -> View:
        beat = self.playback.beat
        return beat.view if beat and not self.playback.caught_up else self._settled

    def as_if(self, view: View) -> "Play":
        """A copy to draw from, which shows this view and asks nothing."""
        other = copy(self)
        other._settled, other.playback, other.watching = view, Playback(self.stage.settings), True
        other.card = other._looking_at = None
        return other

    @property
    def moment(self) -> tuple[object, ...]:
        """While this is the same, so is all that the table shows, apart from what moves with the clock."""
        playback, picked = (
            self.playback,
            (self.card, self.way, self.challenge, self.attempter, self._looking_at),
        )
        hint = self.advice, self.awaits_advice
        return self.outlook, playback.beat, playback.unseen, picked, self.trading, self.leaf, hint

    @property
    def busy(self) -> bool:
        return self.playback.beat is not None or self.playback.unseen > 0 or self._is_out_of_our_hands

    @property
    def decision(self) -> Decision | None:
        return (
            self.sitting.game.decision if self.playback.caught_up and not self._is_out_of_our_hands else None
        )

    @property
    def _left_to_the_deputy(self) -> tuple[str, ...]:
        settings = self.stage.settings
        return TIES * settings.auto_ties + STARS * settings.auto_stars

    @property
    def _is_out_of_our_hands(self) -> bool:
        return self.watching or bool(Deputy.options(self.sitting.game, self._left_to_the_deputy))

    def let_the_deputy_play(self, now: float) -> None:
        """One answer, once the table has been still for long enough to follow it."""
        playback = self.playback
        if playback.beat or playback.unseen:
            self._deputy_waits_until = now + _DEPUTYS_PAUSE * self.stage.settings.slowness
            return
        playback.skipping &= self._is_out_of_our_hands and not self.watching
        if self.watching or not self._is_out_of_our_hands:
            return
        option = self._thinking.deputys_choice(self.sitting.game, self._left_to_the_deputy)
        if option and (playback.skipping or now >= self._deputy_waits_until):
            self.answer(option.id)

    def leave_to_the_deputy(self) -> None:
        """This kind of decision, from now on."""
        setattr(self.stage.settings, "auto_stars" if self.asking in STARS else "auto_ties", True)
        self.stage.settings.save()
        self.stage.tell(tr("The tactician settles these from now on. Settings can undo that."))

    def hand_over(self, hero: str) -> None:
        """To the tactician, or back."""
        options = self.sitting.game.table.state.options
        self.set_options(replace(options, handed_over=tuple(sorted({*options.handed_over} ^ {hero}))))

    def ask_for_advice(self) -> None:
        if self.advice:
            self.advice = None
            self.stage.controls.refocus()
        else:
            self._thinking.ask_for_advice(self.sitting.game)
            self.hear_advice()

    @property
    def awaits_advice(self) -> bool:
        return self._thinking.is_advising

    def hear_advice(self) -> None:
        if advice := self._thinking.advice():
            self.advice = advice
            self.stage.controls.refocus()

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
        if self.view.grid:
            # Several heroes can have one card, and one hero several ways to use it.
            return self.outlook.ranked(self.options(kind="play", card=card, hero=hero))
        return self.options(kind=AID, hero=hero) if card == AID else self.options(kind="play", card=card)

    def ways(self, card: str) -> dict[Way, Option]:
        """The cheapest first, each with its best use."""
        uses = (use for use in reversed(self.uses(card)) if not use.challenge)
        return dict(sorted({(use.cost, use.subject): use for use in uses}.items(), key=lambda way: way[0][0]))

    def aimed(self) -> list[Option]:
        """The options that a click on a figure, a space or a challenge token would choose."""
        if self.card:
            return [
                use
                for use in self.uses(self.card)
                if use.challenge or self.way in (None, (use.cost, use.subject))
            ]
        if self.view.grid:
            return self.outlook.strikes if self.asking == "turn" else self.options(kind="choose")
        if self.asking == "turn":
            return [*self.options(kind="move"), *(self.uses(self.weapon) if self.weapon else ())]
        return self.options(kind="choose") + self.options(kind="move")

    @property
    def weapon(self) -> str | None:
        """Of the hero who is deciding."""
        who = self.decision.who if self.decision else None
        cards = (card for hero in self.view.heroes if hero.id == who for card in hero.cards)
        return next((card.id for card in cards if card.kind == "weapon" and not card.stowed), None)

    def chooser(self, option: Option | None) -> Action | None:
        return partial(self.choose, option) if option else None

    def choose(self, option: Option) -> None:
        self.playback.skipping = False
        # Making ready for a challenge leaves its sheet open.
        sheet = (
            (self.challenge, option.hero if option.kind == "claim" else option.figure or self.attempter)
            if option.kind in ("spend-time", "claim", AID)
            else (None, None)
        )
        self.under_way = option.card if option.kind == "play" else self.under_way
        self.answer(option.id)
        if self.asking == "square":
            self.stage.controls.aim()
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
        while (
            not self.watching
            and game.decision
            and game.decision.kind != "victory"
            and (verdict := self.verdict)
        ):
            self.sitting.answer(verdict)

    def undo(self) -> None:
        self._change(self._go_back)

    def _go_back(self) -> None:
        """Past the deputy's answers too, or it would only give them again; and never to half a move."""
        game = self.sitting.game
        self.sitting.undo()
        while game.can_undo and (
            self._is_out_of_our_hands or (game.decision and game.decision.kind == "square")
        ):
            self.sitting.undo()

    def _change(self, move: Action) -> None:
        before = self.asking
        try:
            move()
            self._settle()
        except RefusalError as refusal:
            self.refused(refusal)
            return
        self.card = self.challenge = self.attempter = self._looking_at = None
        self.trading, self.leaf = False, 0
        after = self.sitting.game.decision
        if after is None or after.kind != before or before == "read":
            self.stage.controls.refocus()

    def take_stock(self) -> None:
        """After the game has been changed behind the table's back. What is open stays so, if it can."""
        self._settle()
        self.card, self.leaf = None, 0
        if self.asking not in ("explore", "turn", "square"):
            self.put_down()
        if all(each.id != self.challenge for each in self._settled.challenges):
            self.challenge = None

    def pick_up(self, card: str) -> None:
        uses = self.uses(card)
        unaimed = [option for option in uses if not option.figure and not option.challenge]
        # A card with a choice of costs is never played in haste, even if only one is open.
        plain = not (self.view.grid and self.card_view(card).ways)
        if unaimed and plain and (len(uses) == 1 or self.card == card):
            self.choose(unaimed[0])
        else:
            self.card = None if self.card == card else card
            best = max((use for use in uses if use.figure), key=lambda use: use.cost, default=None)
            self.way = (best.cost, best.subject) if best and self.view.grid else None
            self.stage.controls.aim()

    def pick_up_weapon(self, card: str, way: Way) -> None:
        self.card, self.way = (None, None) if (self.card, self.way) == (card, way) else (card, way)
        self.stage.controls.aim()

    def take_way(self, way: Way) -> None:
        """One that needs no target is played at once."""
        if (use := self.ways(self.card or "")[way]).figure:
            self.way = way
            self.stage.controls.refocus()
        else:
            self.choose(use)

    def open_drawer(self, hero: str, drawer: str) -> None:
        self.drawers[hero], self.card, self.leaf = drawer, None, 0

    def look_at(self, hero: str) -> None:
        self._looking_at, self.card = None if self._looking_at == hero else hero, None

    def open_challenge(self, challenge: str) -> None:
        self.challenge, self.attempter, self.card = challenge, None, None
        self.stage.controls.refocus()

    def lay_out_items(self) -> None:
        self.trading, self.card = True, None

    @property
    def can_put_down(self) -> bool:
        return bool(self.card or self.challenge or self.trading or self._looking_at or self._is_placing)

    @property
    def _is_placing(self) -> bool:
        """A card has been played, but it is not too late to take it back."""
        return self.asking == "square" and self.sitting.game.can_undo and not self.challenge

    def put_down(self) -> None:
        if self._is_placing:
            self.undo()
        self.card = self.challenge = self._looking_at = None
        self.trading = False
