"""Questions that content can ask about figures and cards. With no "you", any hero will do."""

from collections.abc import Sequence

from game.core import words
from game.effects.conditions import Condition
from game.effects.context import Voice
from game.effects.presence import ThereIs
from game.effects.targets import Target
from game.effects.terms import Positive, Word
from game.quest import bonuses
from game.quest.abilities import Skill
from game.quest.cards import Ancestry, ClassId
from game.quest.triggers import QuestContext
from game.story.ids import CardId


def _heroes(context: QuestContext) -> Sequence[str]:
    heroes = context.table.hero_ids()
    return [hero for hero in heroes if hero == context.you] if context.you else heroes


def _holds(context: QuestContext, heroes: Sequence[str], card: str) -> bool:
    return any(context.table.holds(hero, card) for hero in heroes)


class Has(Condition):
    """You have this card or item. Example: `{has: longsword}`"""

    has: CardId

    def holds(self, context: QuestContext) -> bool:
        return _holds(context, _heroes(context), self.has)

    def words(self, voice: Voice) -> str:
        return f"you have {voice.name('card', self.has)}"

    @property
    def trait(self) -> str:
        return self.has


class PartyHas(Condition):
    """Any hero has this card or item. Example: `{party_has: sloe-cordial}`"""

    party_has: CardId

    def holds(self, context: QuestContext) -> bool:
        return _holds(context, context.table.hero_ids(), self.party_has)

    def words(self, voice: Voice) -> str:
        return f"any hero has {voice.name('card', self.party_has)}"


class IsClass(Condition):
    """You are of this class. Example: `{is_class: wizard}`"""

    is_class: ClassId

    def holds(self, context: QuestContext) -> bool:
        return any(context.table.state.heroes[hero].hero_class == self.is_class for hero in _heroes(context))

    def words(self, voice: Voice) -> str:
        return f"you are {words.a(voice.name('class', self.is_class).lower())}"

    @property
    def trait(self) -> str:
        return self.is_class


class IsBorn(Condition):
    """You are of this ancestry or background. Example: `{ancestry_or_background: dwarf}`"""

    ancestry_or_background: Word

    def holds(self, context: QuestContext) -> bool:
        table = context.table
        cards = (table.box.cards[table.state.heroes[hero].ancestry] for hero in _heroes(context))
        return any(
            isinstance(card, Ancestry) and self.ancestry_or_background in (card.ancestry, card.background)
            for card in cards
        )

    def words(self, voice: Voice) -> str:
        return f"you are {words.a(words.spoken(self.ancestry_or_background))}"

    @property
    def trait(self) -> str:
        return self.ancestry_or_background


class Skilled(Condition):
    """You are skilled in this. Example: `{skilled: nature}`"""

    skilled: Skill

    def holds(self, context: QuestContext) -> bool:
        return any(bonuses.is_skilled(context.table, hero, self.skilled) for hero in _heroes(context))

    def words(self, voice: Voice) -> str:
        return f"you are skilled in {words.capital(self.skilled)}"

    @property
    def trait(self) -> str:
        return self.skilled


class IsDamaged(Condition):
    """A target has damage. Example: `{damaged: target, at_least: 3}`"""

    damaged: Target
    at_least: Positive = 1
    """It has this much or more."""

    def holds(self, context: QuestContext) -> bool:
        return any(context.table.damage(each) >= self.at_least for each in self.damaged.matching(context))

    def words(self, voice: Voice) -> str:
        subject = self.damaged.plainly(voice)
        if self.at_least > 1:
            return f"{subject} {'have' if subject == 'you' else 'has'} {self.at_least} or more damage"
        return f"{subject} {'are' if subject == 'you' else 'is'} damaged"

    def denial(self, voice: Voice) -> str:
        subject = self.damaged.plainly(voice)
        amount = f"under {self.at_least}" if self.at_least > 1 else "no"
        return f"{subject} {'have' if subject == 'you' else 'has'} {amount} damage"


class TargetIs(Condition):
    """The target is an enemy of this type. Example: `{target_is: beast}`"""

    target_is: Word

    def holds(self, context: QuestContext) -> bool:
        table, target = context.table, context.target or ""
        return target in table.state.enemies and table.enemy_card(target).type == self.target_is

    def words(self, voice: Voice) -> str:
        return f"{voice.the_target()} is {words.spoken(self.target_is)}"


class RoundReached(Condition):
    """The combat's round is this or later. Example: `{round_reached: 3}`"""

    round_reached: Positive

    def holds(self, context: QuestContext) -> bool:
        combat = context.table.state.combat
        return combat is not None and combat.round >= self.round_reached

    def words(self, voice: Voice) -> str:
        return f"it is round {self.round_reached} or later"


CONDITIONS = (Has, PartyHas, IsClass, IsBorn, Skilled, IsDamaged, ThereIs, TargetIs, RoundReached)
