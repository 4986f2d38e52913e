"""Effects that hurt, heal and help."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from game.core import words
from game.core.decisions import Flow, Odds, Option, settle
from game.effects.amounts import Amount
from game.effects.context import Voice
from game.effects.effect import Effect, Effects, in_one_breath
from game.effects.targets import TARGET, YOU, Target
from game.effects.terms import ANY_CASE, Change, Positive, Word, refers_to
from game.quest import attacks, bonuses, harm
from game.quest.attacks import Swing
from game.quest.bonuses import Occasion
from game.quest.box import AttackKind, Bonus
from game.quest.events import BonusGiven, InitiativeChanged
from game.quest.state import Status, Until
from game.quest.triggers import QuestContext


class Aimed(Effect):
    """An effect on figures: the card's target if it has one, otherwise "you"."""

    to: Target | None = None

    def whom(self, context: QuestContext) -> Target:
        return self.to or (TARGET if context.target else YOU)

    def found(self, context: QuestContext) -> list[str]:
        return [each for each in self.whom(context).candidates(context) if context.table.present(each)]

    def chosen(self, context: QuestContext) -> Flow[list[str]]:
        return (yield from self.whom(context).choose(context, self.found(context)))

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self.found(context) else self.whom(context).absence(context.table.voice())

    def subject(self, voice: Voice) -> str:
        if self.to:
            return self.to.words(voice)
        return voice.the_target() if voice.target else voice.you


def _typed(kind: str | None) -> str:
    return f"{kind} damage" if kind else "damage"


class Attack(Aimed):
    attack: AttackKind
    damage: Amount | None = None
    """A spell's damage, or what a feat adds to the weapon's."""
    type: Word | None = None
    dice: Change = 0
    hit: Effects = ()
    miss: Effects = ()

    @model_validator(mode="after")
    def _has_damage(self) -> Self:
        if self.attack == "spell" and self.damage is None:
            raise ValueError("A spell attack needs its 'damage'.")
        return self

    def _swing(self, context: QuestContext) -> Swing:
        hero = context.you or ""
        weapon = context.table.weapon(hero) if self.attack == "weapon" else None
        damage = (self.damage.of(context) if self.damage else 0) + (weapon.damage if weapon else 0)
        return Swing(hero, self.attack, damage, self.type or (weapon.type if weapon else None), self.dice)

    def found(self, context: QuestContext) -> list[str]:
        return [each for each in super().found(context) if each in context.table.state.enemies]

    def hindrance(self, context: QuestContext) -> str | None:
        if context.you not in context.table.state.heroes:
            return "Only a hero can make this attack."
        if not context.table.is_up(context.you):
            return f"{context.table.name_of(context.you)} is unconscious."
        if self.attack == "weapon" and not context.table.weapon(context.you):
            return "Needs a weapon."
        return super().hindrance(context)

    def odds(self, context: QuestContext) -> Odds | None:
        found = [] if self.hindrance(context) else self.found(context)
        return attacks.odds(context.table, self._swing(context), found[0]) if found else None

    def apply(self, context: QuestContext) -> Flow[None]:
        if self.hindrance(context):
            return
        table, swing, targets = context.table, self._swing(context), self.found(context)
        if self.whom(context).one:
            options = [
                Option(
                    f"choose {e}", table.name_of(e), "choose", figure=e, odds=attacks.odds(table, swing, e)
                )
                for e in targets
            ]
            chosen = yield from settle("target", swing.attacker, f"{context.source}: attack whom?", options)
            targets = [targets[options.index(chosen)]]
        yield from attacks.hero_attack(context, swing, targets, self.hit, self.miss)

    def words(self, voice: Voice) -> str:
        text = (
            f"make {'one' if self.to and self.to.each else 'a'} {self.attack} attack on {self.subject(voice)}"
        )
        if self.dice:
            text += f" with {words.signed(self.dice)} {'die' if abs(self.dice) == 1 else 'dice'}"
        if self.damage:
            text += f" for {'+' * (self.attack == 'weapon')}{self.damage.words(voice, _typed(self.type))}"
        for result, effects in (("hit", self.hit), ("miss", self.miss)):
            if effects:
                voice.target = voice.again = "it"
                text += f". On a {result}, {in_one_breath(effects, voice)}"
        return text

    def gist(self, voice: Voice) -> str:
        if self.attack == "spell" and self.damage:
            text = self.damage.words(voice, self.type or "damage")
        else:
            text = "attack" + " all" * bool(self.to and self.to.each)
            text += f" +{self.damage.at_level(voice.level)}" if self.damage else ""
        return ", ".join([text, *(effect.gist(voice) for effect in self.hit)])


class Damage(Aimed):
    damage: Amount
    type: Word | None = None

    def found(self, context: QuestContext) -> list[str]:
        return [each for each in super().found(context) if context.table.is_up(each)]

    def apply(self, context: QuestContext) -> Flow[None]:
        for figure in (yield from self.chosen(context)):
            dealer = context.you if context.you != figure else None
            yield from harm.hurt(
                context.table, figure, self.damage.of(context), Occasion(dealer, type=self.type)
            )

    def words(self, voice: Voice) -> str:
        amount, subject = self.damage.words(voice, _typed(self.type)), self.subject(voice)
        return voice.you_do("take") + f" {amount}" if subject == voice.you else f"deal {amount} to {subject}"

    def gist(self, voice: Voice) -> str:
        return self.damage.words(voice, self.type or "damage")


class Heal(Aimed):
    heal: Amount

    def found(self, context: QuestContext) -> list[str]:
        return [each for each in super().found(context) if context.table.damage(each)]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self.found(context) else "Nobody in reach is hurt."

    def apply(self, context: QuestContext) -> Flow[None]:
        for figure in (yield from self.chosen(context)):
            harm.heal(context.table, figure, self.heal.of(context))

    def words(self, voice: Voice) -> str:
        amount, subject = self.heal.words(voice, "damage"), self.subject(voice)
        return f"{voice.you_do('heal')} {amount}" if subject == voice.you else f"heal {amount} from {subject}"

    def gist(self, voice: Voice) -> str:
        return f"heal {self.heal.at_level(voice.level)}"


class Give(Aimed):
    give: Bonus
    until: Annotated[Until, ANY_CASE] = "combat"
    once: bool = False
    """It is used up by the first roll, hit or turn that it changes."""

    @model_validator(mode="after")
    def _is_unconditional(self) -> Self:
        if self.give.condition:
            raise ValueError("A bonus that is given cannot have an 'if'. Put the 'if' around the effect.")
        return self

    def _statuses(self, context: QuestContext, figure: str) -> list[Status]:
        bonus = self.give
        narrowing = (self.once, bonus.skill, bonus.attack, bonus.type, bonus.from_you)
        return [
            Status(figure, context.source, stat, amount, self.until, context.you, *narrowing)
            for stat, amount in bonus.changes
        ]

    def found(self, context: QuestContext) -> list[str]:
        held = context.table.state.statuses
        return [
            figure
            for figure in super().found(context)
            if any(status not in held for status in self._statuses(context, figure))
        ]

    def hindrance(self, context: QuestContext) -> str | None:
        if super().found(context) and not self.found(context):
            return "It is already in effect."
        return super().hindrance(context)

    def apply(self, context: QuestContext) -> Flow[None]:
        for figure in (yield from self.chosen(context)):
            for status in self._statuses(context, figure):
                bonuses.give(context.table, status)

    def words(self, voice: Voice) -> str:
        subject = self.subject(voice)
        changes = words.listed(
            bonuses.change_words(stat, amount, self.give, self.once, voice.you)
            for stat, amount in self.give.changes
        )
        until = bonuses.until_words(self.until, self.once, voice.your)
        return f"{subject} {'get' if subject == 'you' else 'gets'} {changes}{until}"

    def gist(self, voice: Voice) -> str:
        stat, amount = self.give.changes[0]
        noun = {"attack_dice": "die", "skill_dice": "die", "actions": "action"}.get(stat, words.spoken(stat))
        return f"{words.signed(amount)} {'dice' if noun == 'die' and abs(amount) > 1 else noun}"


class LoseActions(Aimed):
    lose_actions: Positive

    def apply(self, context: QuestContext) -> Flow[None]:
        for figure in (yield from self.chosen(context)):
            slowed = Status(
                figure, context.source, "actions", -self.lose_actions, "combat", context.you, True
            )
            bonuses.give(context.table, slowed)

    def words(self, voice: Voice) -> str:
        subject = self.subject(voice)
        lost = words.counted(self.lose_actions, "action")
        return f"{subject} {'lose' if subject == 'you' else 'loses'} {lost} next turn"

    def gist(self, voice: Voice) -> str:
        return "slow"


class GainActions(Effect):
    gain_actions: Positive

    def hindrance(self, context: QuestContext) -> str | None:
        acting = context.table.turn_of(context.you) and context.table.is_up(context.you or "")
        return None if acting else "Only on your own turn."

    def apply(self, context: QuestContext) -> None:
        table = context.table
        if not self.hindrance(context):
            turn = table.turn
            turn.actions, turn.over = turn.actions + self.gain_actions, False
            table.emit(BonusGiven(table.named(turn.figure), context.source, self.gist(table.voice())))

    def words(self, voice: Voice) -> str:
        return f"{voice.you_do('gain')} {words.counted(self.gain_actions, 'action')}"

    def gist(self, voice: Voice) -> str:
        return f"+{words.counted(self.gain_actions, 'action')}"


class Initiative(Aimed):
    initiative: Annotated[Literal["first", "last"], ANY_CASE]

    def hindrance(self, context: QuestContext) -> str | None:
        return super().hindrance(context) if context.table.state.combat else "Only in combat."

    def apply(self, context: QuestContext) -> Flow[None]:
        table = context.table
        if table.state.combat:
            cards = [table.initiative_card(figure) for figure in (yield from self.chosen(context))]
            moved = tuple(card for card in table.combat.row if card in cards)
            rest = tuple(card for card in table.combat.row if card not in cards)
            table.combat.row = moved + rest if self.initiative == "first" else rest + moved
            for card in moved:
                table.emit(InitiativeChanged(table.named(card), self.initiative))

    def words(self, voice: Voice) -> str:
        subject = self.subject(voice)
        return f"{subject} {'go' if subject == 'you' else 'goes'} {self.initiative} in initiative"


class Rout(Effect):
    rout: Target
    kind: Annotated[str, refers_to("enemy")] | None = None

    def _found(self, context: QuestContext) -> list[str]:
        enemies, found = context.table.state.enemies, self.rout.candidates(context)
        return [each for each in found if each in enemies and self.kind in (None, enemies[each].card)]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self._found(context) else "There is nothing here for it to drive off."

    def apply(self, context: QuestContext) -> Flow[None]:
        for enemy in (yield from self.rout.choose(context, self._found(context))):
            harm.dismiss(context.table, enemy, defeated=False)

    def words(self, voice: Voice) -> str:
        whom = f"each {voice.name('enemy', self.kind)}" if self.kind else self.rout.words(voice)
        return f"{whom} leaves the fight"


EFFECTS = (Attack, Damage, Heal, Give, LoseActions, GainActions, Initiative, Rout)
