"""The effect that makes a Strike."""

from typing import Annotated, Literal

from pydantic import Field

from game.core import words
from game.core.decisions import Flow, Odds, Option, settle
from game.core.language import tr
from game.d20 import aiming, holding, named, openings, phrases, strikes
from game.d20.cards import Card
from game.d20.deeds import D20Context, deed_of
from game.d20.degrees import Degree
from game.d20.sheet import Strike
from game.d20.strikes import Swing
from game.effects.context import Voice
from game.effects.effect import Effect, Effects, run
from game.effects.terms import ANY_CASE, Count, Word

_ATTACK = frozenset(("attack", "strike"))


class MakeStrike(Effect):
    """You Strike the target; or, with none, a foe in reach. Example: `{strike: chosen, extra_dice: 1}`"""

    strike: Annotated[Literal["chosen", "other", "melee", "ranged"], ANY_CASE]
    """With the weapon `chosen` as the card was aimed, the `other` in hand, or your best of a kind."""
    using: Word | None = Field(None, alias="with")
    """Only a Strike with this id or trait."""
    extra_dice: Count = 0
    """More of the weapon's dice."""
    counts_as: Count = 1
    """The attacks that it counts as, for the multiple attack penalty."""
    flat_footed: bool = False
    """The target is flat-footed to it."""
    hit: Effects = ()
    """Played if it deals damage."""
    critical: Effects | None = None
    """Played in place of `hit`, on a critical hit."""
    miss: Effects = ()
    """Played on a miss that is not critical."""

    def weapons(self, context: D20Context) -> list[Strike]:
        table, you, chosen = context.table, context.you or "", deed_of(context).strike
        if self.strike == "chosen" and chosen:
            return [chosen]
        kind = "ranged" if self.strike == "ranged" else "melee"
        ready = [
            each
            for each in strikes.ready(table, you)
            if kind in each.traits and self.using in (None, each.id, *each.traits)
        ]
        if self.strike == "other" and chosen and you in table.state.heroes:
            twice = holding.held(table, you).count(chosen.item or "") > 1
            return [each for each in ready if each.item and (twice or each.item != chosen.item)]
        return ready

    def _swings(self, context: D20Context) -> list[Swing]:
        """The best against each figure that it could be made at."""
        table, you, deed = context.table, context.you or "", deed_of(context)
        if not table.in_combat or not table.can_act(you) or openings.forbidding(table, you, _ATTACK):
            return []
        targets = [context.target] if context.target else aiming.of_side(table, you, "foe")
        own = sorted(self.weapons(context), key=lambda strike: -strike.mean)
        tags = deed.tags.difference(("manipulate", "move")).union((named.FLAT_FOOTED,) * self.flat_footed)
        name, swings = context.source * ("plain" not in deed.tags), []
        for target in filter(table.present, targets):
            # What was chosen in aiming has been found to reach, perhaps with a lunge.
            reaching = (
                each for each in own if each is deed.strike or strikes.reaches(table, you, each, target)
            )
            if strike := next(reaching, None):
                swings.append(Swing(you, strike, target, tags, self.extra_dice, name))
        return swings

    def hindrance(self, context: D20Context) -> str | None:
        return None if self._swings(context) else "No foe is in reach."

    def odds(self, context: D20Context) -> Odds | None:
        swings = self._swings(context) if context.target else []
        return strikes.odds(context.table, swings[0]) if swings else None

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        if not (swings := self._swings(context)):
            # A pair of Strikes counts in full, even if the first left nothing for the second.
            if self.strike == "other" and (turn := table.turn_of(context.you)):
                turn.attacks += self.counts_as
            return
        swing = swings[0]
        if len(swings) > 1 and swing.figure in table.state.heroes:
            options = [
                Option(
                    f"choose {each.target}",
                    table.name_of(each.target),
                    "choose",
                    figure=each.target,
                    chances=strikes.odds(table, each),
                )
                for each in swings
            ]
            chosen = yield from settle(
                "target", swing.figure, tr("{card}: Strike whom?", card=context.source), options
            )
            swing = swings[options.index(chosen)]
        if outcome := (yield from strikes.make(table, swing, self.counts_as)):
            yield from run(self._after(*outcome), context.aimed(swing.target, None))

    def _after(self, degree: Degree, dealt: int) -> tuple[Effect, ...]:
        if degree == Degree.CRITICAL_SUCCESS and self.critical is not None:
            return self.critical
        return self.hit if dealt else self.miss if degree == Degree.FAILURE else ()

    def _weapon_words(self, voice: Voice) -> str:
        aim = card.target if isinstance(card := phrases.own(voice), Card) else None
        if self.strike == "other":
            return " with the other weapon"
        if self.using:
            return f" with {words.spoken(self.using)}"
        if self.strike != "chosen" or not aim or not (aim.weapon or aim.sheathed):
            return ""
        if aim.weapon == ("melee",):
            return " in melee"
        kind = " ".join((*(each for each in aim.weapon if each != "weapon"), "weapon"))
        return f" with {words.a(kind)}" + " that you draw" * aim.sheathed

    def words(self, voice: Voice) -> str:
        if self.strike in ("melee", "ranged"):
            deed = f"make a {self.strike} Strike" + (f" against {voice.the_target()}" if voice.target else "")
        else:
            deed = f"Strike {voice.the_target()}"
        notes = (
            deed + self._weapon_words(voice),
            f"for {words.counted(self.extra_dice, 'more damage die', 'more damage dice')}"
            * bool(self.extra_dice),
            "as if it were flat-footed" * self.flat_footed,
            {0: "with no rise in the attack penalty", 1: ""}.get(
                self.counts_as, f"counting as {self.counts_as} attacks"
            ),
        )
        return ", ".join(filter(None, notes)) + phrases.outcomes(
            phrases.about(voice),
            ("Hit", self.hit or None),
            ("Critical hit", self.critical),
            ("Miss, unless critical", self.miss or None),
        )

    def gist(self, voice: Voice) -> str:
        return "Strike" + f", +{words.dice(self.extra_dice)}" * bool(self.extra_dice)


EFFECTS = (MakeStrike,)
