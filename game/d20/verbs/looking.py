"""Effects of hiding, looking and knowing."""

from typing import Annotated, Literal

from game.core import words
from game.core.decisions import Flow
from game.core.language import tr
from game.d20 import card_text, hiding, phrases, secrets, senses
from game.d20.deeds import D20Context, deed_of
from game.d20.encounters import Looking, SecretId
from game.d20.events import Revealed
from game.d20.features import Feet, Stat
from game.d20.verbs.aimed import Aimed
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.terms import ANY_CASE, Word

_LOOKING = {
    "search": "roll {perception} in secret to find traps and secrets",
    "investigate": "roll in secret to notice clues",
    "detect-magic": "learn of any magic",
    "track": "roll Survival in secret to find tracks",
    "sense-direction": "roll Survival in secret to find the way",
}


class Hide(Effect):
    """You roll this skill in secret, against each foe's Perception DC. Example: `{hide: stealth}`"""

    hide: Stat
    diverting: bool = False
    """It needs no cover, and lasts only for this turn."""

    def _watchers(self, context: D20Context) -> list[str]:
        table, you = context.table, context.you or ""
        if not self.diverting:
            return hiding.exposed_to(table, you)
        return [
            foe
            for foe in table.foes(you)
            if table.can_act(foe) and senses.sight(table, foe, you) < senses.Sight.UNSEEN
        ]

    def hindrance(self, context: D20Context) -> str | None:
        if context.table.in_combat and self._watchers(context):
            return None
        return (
            tr("No foe is watching.")
            if self.diverting
            else tr("It needs cover or concealment from a foe who can see you.")
        )

    def apply(self, context: D20Context) -> Flow[None]:
        table, you, watchers = context.table, context.you or "", self._watchers(context)
        check = yield from hiding.roll(table, you, self.hide, context.source, deed_of(context).tags)
        if not self.diverting:
            hiding.hide(table, you, check)
            return
        for foe in watchers:
            if hiding.against(table, check, foe).succeeded:
                hiding.set_hidden(table, you, foe, 1, for_the_turn=True)
        hiding.tell(table, you)

    def words(self, voice: Voice) -> str:
        skill = phrases.stat_words(self.hide, voice)
        roll = f"roll {skill} against each foe’s Perception DC, to be hidden from it"
        return roll + (" for this turn" if self.diverting else "; this needs cover or concealment")

    def gist(self, voice: Voice) -> str:
        return "be hidden"


class Discover(Effect):
    """You look for the encounter's secrets. Example: `{discover: search, only: trap}`"""

    discover: Looking
    only: Word | None = None
    """Only those with this trait."""
    within: Feet | None = None
    """In a combat, how far it reaches."""
    creatures: bool = False
    """It also looks for foes who are hidden from you."""

    def hindrance(self, context: D20Context) -> str | None:
        """A monster looks only for those it has lost. A hero cannot know that there is nothing."""
        table, you = context.table, context.you or ""
        return None if you in table.state.heroes or hiding.lurking(table, you) else "Nobody is hiding."

    def apply(self, context: D20Context) -> Flow[None]:
        table, you = context.table, context.you or ""
        if you in table.state.heroes:
            feet = self.within if table.in_combat else None
            yield from secrets.look(table, you, self.discover, context.source, only=self.only, feet=feet)
        if self.creatures and table.in_combat:
            yield from hiding.seek(table, you, deed_of(context).tags)

    def words(self, voice: Voice) -> str:
        perception = phrases.stat_words("perception", voice)
        deed = (
            f"roll {perception} in secret to find any {self.only}"
            if self.only
            else _LOOKING[self.discover].format(perception=perception)
        )
        deed = deed.replace("traps and", "hidden foes, traps and") if self.creatures else deed
        return deed + f" within {self.within} feet" * bool(self.within)

    def gist(self, voice: Voice) -> str:
        return {
            "detect-magic": "find magic",
            "track": "find tracks",
            "sense-direction": "find the way",
            "investigate": "find clues",
        }.get(self.discover, "look about")


class Reveal(Effect):
    """A secret of this encounter is found, with no roll. Example: `{reveal: loose-brick}`"""

    reveal: SecretId

    def apply(self, context: D20Context) -> Flow[None]:
        yield from secrets.reveal(context.table, self.reveal, context.you)


class Disarm(Effect):
    """A trap of this encounter can no longer be sprung. Example: `{disarm: tripwire}`"""

    disarm: SecretId

    def apply(self, context: D20Context) -> None:
        secrets.disarm(context.table, self.disarm)


class Spring(Aimed):
    """Sets off a trap that is still set: with no hero, on one picked by lot. Example: `{spring: tripwire}`"""

    spring: SecretId

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        if secrets.is_set(table, self.spring) and (
            figures := [each for each in (yield from self.chosen(context)) if table.is_up(each)]
        ):
            yield from secrets.spring(table, self.spring, table.state.luck.pick(figures))


class Recall(Effect):
    """The party learns the target's saves, weaknesses and resistances. Example: `{recall: weaknesses}`"""

    recall: Annotated[Literal["weaknesses"], ANY_CASE]

    def hindrance(self, context: D20Context) -> str | None:
        creature = context.table.state.creatures.get(context.target or "")
        return (
            None
            if creature and creature.card not in context.table.state.recalled
            else tr("There is no more to know.")
        )

    def apply(self, context: D20Context) -> None:
        table = context.table
        if not self.hindrance(context):
            monster = table.monster(context.target or "")
            table.state.recalled += (table.state.creatures[context.target or ""].card,)
            facts = " ".join(map(words.sentence, (card_text.saves(monster), *card_text.defenses(monster))))
            table.emit(Revealed("recalled", f"{monster.name}: {facts}", table.named(context.target or "")))

    def words(self, voice: Voice) -> str:
        return "learn its saves, weaknesses and resistances"

    def gist(self, voice: Voice) -> str:
        return "learn its weakness"


EFFECTS = (Hide, Discover, Reveal, Disarm, Spring, Recall)
