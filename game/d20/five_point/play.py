"""The five-point game's own parts and words."""

from typing import Annotated, Literal

from game.core.decisions import Flow, Odds
from game.core.language import later, tr
from game.d20 import checks, named, statuses
from game.d20.deeds import D20Context, Tags, deed_of
from game.d20.five_point.making import SPELLCASTING
from game.d20.parts import Dying
from game.d20.plain_play import AgainstArmor
from game.d20.state import Status
from game.d20.table import D20Table
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.terms import ANY_CASE, Positive

SWORN = "sworn"
"""The trait of whatever a paladin's fall takes away."""
LAPSED, BLEMISHED, FORSWORN = "lapsed", "blemished", "forsworn"


class AgainstDefense(AgainstArmor):
    name = later("Defense")


class OutCold(Dying):
    """Nobody dies: a hero at 0 is only unconscious."""

    def struck(self, table: D20Table, hero: str, tags: Tags, was_up: bool) -> None:
        pass

    def linger(self, table: D20Table, hero: str) -> Flow[None]:
        self.steady(table, hero)
        yield from ()

    def steady(self, table: D20Table, hero: str) -> None:
        statuses.set_value(table, hero, named.DYING, 0)


class Channel(Effect):
    """As a spell is cast: a spellcasting roll against this + twice its rank, or it fails.

    Example: `{channel: 8}`
    """

    channel: Positive

    def _check(self, context: D20Context) -> checks.Check:
        table, you = context.table, context.you or ""
        dc = checks.fixed(self.channel + 2 * table.sheet(you).number("rank"))
        return checks.build(table, you, SPELLCASTING, tr("spellcasting"), dc)

    def odds(self, context: D20Context) -> Odds:
        return checks.odds(context.table, self._check(context))

    def apply(self, context: D20Context) -> Flow[None]:
        table, moment = context.table, deed_of(context).moment
        if moment and not (yield from checks.make(table, self._check(context))).succeeded:
            moment.foiled = True
            # It costs the action, but a spell that was never cast has not had its once a scene.
            spent = {(moment.figure, card) for card in moment.tags}
            table.state.used = tuple(use for use in table.state.used if use not in spent)

    def words(self, voice: Voice) -> str:
        return f"roll Spellcasting against DC {self.channel} + twice the spell’s rank, or it fails"

    def gist(self, voice: Voice) -> str:
        return "roll to cast"


class Transgress(Effect):
    """A paladin who has a hand in this falls. Example: `{transgress: cruel}`"""

    transgress: Annotated[Literal["cruel", "selfish", "evil"], ANY_CASE]
    """An `evil` act, or a second of any kind, is a fall until `atone`; any other, for the scene."""

    def apply(self, context: D20Context) -> None:
        table = context.table
        for hero in table.hero_ids():
            if any(SWORN in table.card(key).traits for key in table.sheet(hero).cards):
                if self.transgress == "evil" or table.has(hero, BLEMISHED):
                    statuses.give(table, Status(hero, FORSWORN))
                else:
                    statuses.give(table, statuses.for_the_scene(table, Status(hero, LAPSED)))
                statuses.give(table, Status(hero, BLEMISHED))

    def words(self, voice: Voice) -> str:
        return f"this is {self.transgress}, and any paladin falls"


class Atone(Effect):
    """A paladin who has fallen is restored, with a clean slate. Example: `{atone: you}`"""

    atone: Annotated[Literal["you", "party"], ANY_CASE]

    def apply(self, context: D20Context) -> None:
        heroes = context.table.hero_ids() if self.atone == "party" or not context.you else (context.you,)
        falls = (LAPSED, BLEMISHED, FORSWORN)
        statuses.end(context.table, lambda status: status.figure in heroes and status.card in falls)

    def words(self, voice: Voice) -> str:
        return "a fallen paladin is restored"
