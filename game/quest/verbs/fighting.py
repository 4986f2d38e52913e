"""Effects that hurt and heal."""

from typing import Self

from pydantic import model_validator

from game.core import words
from game.core.decisions import Flow, Odds, Option, settle
from game.effects.amounts import Amount
from game.effects.context import Context, Voice
from game.effects.effect import Effect, Effects, in_one_breath
from game.effects.targets import TARGET, YOU, Target
from game.effects.terms import Change, Word
from game.quest import attacks, bonuses, harm
from game.quest.abilities import AttackKind
from game.quest.attacks import Swing
from game.quest.bonuses import Occasion
from game.quest.triggers import QuestContext, respond

AN_ENEMY_IN_REACH = Target.model_validate({"one": "enemy", "range": "weapon"})
_A_HERO_IN_REACH = Target.model_validate({"one": "hero", "range": "weapon"})


class Aimed(Effect):
    """An effect on figures: the card's target if it has one, otherwise "you"."""

    to: Target | None = None
    """Whom it acts on. If left out, the target of the card or trigger, or else `you`."""

    def whom(self, context: QuestContext) -> Target:
        return self.to or (TARGET if context.target else YOU)

    def found(self, context: QuestContext) -> list[str]:
        whom = self.whom(context)
        if whom is TARGET and context.target:
            return [context.target] if context.table.present(context.target) else []
        return list(filter(context.table.present, whom.candidates(context)))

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
    """An attack: one roll, however many targets.

    An enemy's weapon is its printed attack, and its skulls count only in its own turn.

    Example: `{attack: spell, damage: 2, type: cold, to: {one: enemy, range: 2}, hit: {push: 1}}`
    """

    attack: AttackKind
    damage: Amount | None = None
    """A spell's, which needs it, or what is added to the weapon's. To count the roll, use `hit`."""
    type: Word | None = None
    """The type of its damage, such as `fire`."""
    dice: Change = 0
    """More dice, or fewer."""
    hit: Effects = ()
    """Played on each target that it hits."""
    miss: Effects = ()
    """Played on each target that it misses."""

    @model_validator(mode="after")
    def _has_damage(self) -> Self:
        if self.attack == "spell" and self.damage is None:
            raise ValueError("A spell attack needs its 'damage'.")
        if self.damage and self.damage.needs_roll:
            raise ValueError("An attack's 'damage' is set before its roll. Count the dice under 'hit'.")
        return self

    def _swing(self, context: QuestContext) -> Swing:
        table, attacker = context.table, context.you or ""
        own = table.weapon(attacker) if attacker in table.state.heroes else table.card_of(attacker).attack
        weapon = own if self.attack == "weapon" else None
        damage = (self.damage.of(context) if self.damage else 0) + (weapon.damage if weapon else 0)
        return Swing(attacker, self.attack, damage, self.type or (weapon.type if weapon else None), self.dice)

    def found(self, context: QuestContext) -> list[str]:
        table = context.table
        side = table.is_enemy(context.you)
        return [each for each in super().found(context) if table.is_enemy(each) != side and table.is_up(each)]

    def hindrance(self, context: QuestContext) -> str | None:
        table, attacker = context.table, context.you or ""
        if not table.present(attacker):
            return "There is nobody to make this attack."
        if not table.is_up(attacker):
            return f"{table.name_of(attacker)} is unconscious."
        if self.attack == "weapon" and attacker in table.state.heroes and not table.weapon(attacker):
            return "Needs a weapon."
        if attacker in table.state.companions and not table.companion_card(attacker).attack:
            return f"{table.name_of(attacker)} does not fight."
        return super().hindrance(context)

    def odds(self, context: QuestContext) -> Odds | None:
        found = [] if self.hindrance(context) else self.found(context)
        return attacks.odds(context.table, self._swing(context), found[0]) if found else None

    def apply(self, context: QuestContext) -> Flow[None]:
        if self.hindrance(context):
            return
        table, swing, targets = context.table, self._swing(context), self.found(context)
        if self.whom(context).one and len(targets) > 1:
            options = [
                Option(
                    f"choose {e}", table.name_of(e), "choose", figure=e, chances=attacks.odds(table, swing, e)
                )
                for e in targets
            ]
            kind = "target" if swing.attacker in table.state.heroes else "enemy"
            chosen = yield from settle(kind, context.chooser, f"{context.source}: attack whom?", options)
            targets = [targets[options.index(chosen)]]
        yield from attacks.attack(context, swing, targets, self.hit, self.miss)

    def words(self, voice: Voice) -> str:
        several = bool(self.to and (self.to.each or self.to.who in ("party", "enemies")))
        # An enemy has no weapon to speak of: just its attack.
        noun = "attack" if voice.you != "you" and self.attack == "weapon" else f"{self.attack} attack"
        text = f"make {f'one {noun}' if several else words.a(noun)} on {self.subject(voice)}"
        if self.dice:
            text += f" with {words.signed(self.dice)} {'die' if abs(self.dice) == 1 else 'dice'}"
        if self.damage:
            text += f" for {'+' * (self.attack == 'weapon')}{self.damage.words(voice, _typed(self.type))}"
        elif self.type:
            text += f" for {_typed(self.type)}"
        for result, effects in (("hit", self.hit), ("miss", self.miss)):
            if effects:
                voice.target = voice.again = "it" if voice.you == "you" else "that hero"
                text += f". On a {result}, {in_one_breath(effects, voice)}"
        return text

    def gist(self, voice: Voice) -> str:
        if self.attack == "spell" and self.damage:
            text = f"{self.damage.brief(voice)} {self.type or 'damage'}"
        else:
            text = "attack" + " all" * bool(self.to and self.to.each)
            text += f" +{self.damage.brief(voice)}" if self.damage else ""
        return ", ".join([text, *(effect.gist(voice) for effect in self.hit)])


class GrantAttack(Effect):
    """A target makes a weapon attack of its own at once. Out of turn, it rolls as a first attack.

    Example: `{grant_attack: {one: ally, range: 1}, dice: 1}`
    """

    grant_attack: Target
    dice: Change = 0
    """More dice, or fewer."""

    def _attack(self, context: QuestContext, figure: str) -> tuple[Attack, QuestContext]:
        aim = _A_HERO_IN_REACH if figure in context.table.state.enemies else AN_ENEMY_IN_REACH
        attack = Attack.model_construct(attack="weapon", to=aim, dice=self.dice)
        return attack, Context(context.table, figure, source=context.source)

    def _able(self, context: QuestContext) -> list[str]:
        attempts = {each: self._attack(context, each) for each in self.grant_attack.candidates(context)}
        return [each for each, (attack, own) in attempts.items() if not attack.hindrance(own)]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self._able(context) else "Nobody in reach has a foe to attack."

    def apply(self, context: QuestContext) -> Flow[None]:
        for figure in (yield from self.grant_attack.choose(context, self._able(context))):
            attack, own = self._attack(context, figure)
            yield from attack.apply(own)

    def words(self, voice: Voice) -> str:
        subject = self.grant_attack.words(voice)
        attack = "a weapon attack" if voice.you == "you" else "an attack"
        dice = f" with {words.signed(self.dice)} {'die' if abs(self.dice) == 1 else 'dice'}" * bool(self.dice)
        return f"{subject} {'make' if subject == 'you' else 'makes'} {attack}{dice}"

    def gist(self, voice: Voice) -> str:
        return "ally attacks"


class Damage(Aimed):
    """Deals damage, with no roll. Example: `{damage: 2, type: fire, to: party}`"""

    damage: Amount
    type: Word | None = None
    """Any word, such as `fire`. Bonuses can be narrowed to it."""

    def found(self, context: QuestContext) -> list[str]:
        return [each for each in super().found(context) if context.table.is_up(each)]

    def apply(self, context: QuestContext) -> Flow[None]:
        amount = self.damage.of(context)
        for figure in (yield from self.chosen(context)):
            dealer = context.you if context.you != figure else None
            yield from harm.hurt(context.table, figure, amount, Occasion(dealer, type=self.type))

    def words(self, voice: Voice) -> str:
        subject = self.subject(voice)
        amount = self.damage.words(voice, _typed(self.type))
        if subject == voice.you or not self.damage.is_printed:
            return f"{subject} {'take' if subject == 'you' else 'takes'} {amount}"
        return f"deal {amount} to {subject}"

    def gist(self, voice: Voice) -> str:
        return f"{self.damage.brief(voice)} {self.type or 'damage'}"


class Heal(Aimed):
    """Takes damage off. Example: `{heal: 3, to: {one: hero, range: 1}}`"""

    heal: Amount

    def found(self, context: QuestContext) -> list[str]:
        return [each for each in super().found(context) if context.table.damage(each)]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self.found(context) else "Nobody in reach is hurt."

    def apply(self, context: QuestContext) -> Flow[None]:
        table, healer, amount = context.table, context.you or "", self.heal.of(context)
        if not (figures := (yield from self.chosen(context))) or not amount:
            return
        if table.present(healer):
            amount = max(0, amount + bonuses.take(table, healer, "healing"))
        for figure in figures:
            if amount and table.damage(figure):
                harm.heal(table, figure, amount)
                if table.is_up(healer):
                    yield from respond(
                        table, "heals", healer, prompt=f"{table.name_of(figure)} is healed.", target=figure
                    )

    def words(self, voice: Voice) -> str:
        subject = self.subject(voice)
        amount = self.heal.words(voice, "damage")
        if subject == voice.you or not self.heal.is_printed:
            return f"{subject} {'heal' if subject == 'you' else 'heals'} {amount}"
        return f"heal {amount} from {subject}"

    def gist(self, voice: Voice) -> str:
        return f"heal {self.heal.brief(voice)}"


EFFECTS = (Attack, GrantAttack, Damage, Heal)
