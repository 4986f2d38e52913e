"""The effect by which a figure rolls a check of its own."""

from typing import Annotated, Literal, Self, cast

from pydantic import Field, model_validator

from game.core import words
from game.core.decisions import Flow, Odds
from game.core.language import tr
from game.d20 import bonuses, checks, footing, named, phrases, senses
from game.d20.deeds import D20Context
from game.d20.degrees import Degree
from game.d20.features import BonusType, Stat, StatusId
from game.d20.sums import Part, Sum, total
from game.d20.verbs import harming
from game.d20.verbs.rolling import DC_AT_LEVEL_0, ByDegree
from game.effects.conditions import AnyCondition
from game.effects.context import Voice
from game.effects.effect import hindrance
from game.effects.terms import ANY_CASE, Change, Positive, Some


class Check(ByDegree):
    """You roll a check. Example: `{check: athletics, against: reflex, success: {give: prone}}`"""

    check: Some[Stat]
    """A skill, `perception`, `spell-attack`, or `attack` for a fist. Of several, your best."""
    against: Annotated[Literal["level", "holder", "water", "steep", "narrow"], ANY_CASE] | Stat | None = (
        Field(None, union_mode="left_to_right")
    )
    """What sets the DC.

    - `ac`: The target's. Likewise a save, `perception` or a skill.
    - `level`: 14 + the target's level. Of several skills, only those that can recall it count.
    - `holder`: Whatever holds you.
    - `water`: That ground, under you or beside you. Likewise `steep` and `narrow`.
    """
    dc: Positive | None = None
    """In place of `against`."""
    dc_plus: StatusId | None = None
    """The target's value of this condition is added to the DC."""
    add: Change = 0
    """A bonus or a penalty on the roll."""
    bonus_type: BonusType = "circumstance"
    """Of that."""
    doubles: bool = True
    """If false, a critical hit deals no more `damage` than a hit."""
    needs: AnyCondition | None = None
    """It cannot be tried unless this holds."""

    @model_validator(mode="after")
    def _has_a_dc(self) -> Self:
        if (self.against is None) == (self.dc is None):
            raise ValueError("A check has either a 'dc', or what it is 'against'.")
        return self

    def _against(self, context: D20Context, target: str | None) -> Sum | str | None:
        """None if there is nothing to roll against."""
        table, you = context.table, context.you or ""
        if self.dc:
            return checks.fixed(
                self.dc + (table.value(target, self.dc_plus) if target and self.dc_plus else 0)
            )
        if self.against in ("water", "steep", "narrow"):
            ground = footing.beside(table, you, cast(footing.Ground, self.against))
            return checks.fixed(ground.dc) if ground else None
        if self.against == "holder":
            return _holders_dc(context)
        if self.against == "level" and target:
            return checks.fixed(DC_AT_LEVEL_0 + table.sheet(target).level)
        return self.against if target else None

    def _built(self, context: D20Context, target: str | None) -> checks.Check | None:
        table, you = context.table, context.you or ""
        if (against := self._against(context, target)) is None or not table.present(you):
            return None
        stats = self.check
        if (
            self.against == "level"
            and target in table.state.creatures
            and (lore := table.monster(target or "").lore)
        ):
            stats = lore
        stat = max(stats, key=lambda each: total(bonuses.printed(table, you, each)))
        more, name = [Part(context.source, self.add, self.bonus_type)], checks.stat_name(table, stat)
        purpose = context.source if against == "ac" else f"{context.source} ({name})"
        return checks.build(
            table, you, stat, purpose, against, tags=self.tags(context), other=target, more=more
        )

    def _targets(self, context: D20Context, found: list[str]) -> list[str | None]:
        return [*found] if self.to or context.target else [None]

    def hindrance(self, context: D20Context) -> str | None:
        if self.needs and not self.needs.holds(context):
            return tr("Only if {condition}.", condition=self.needs.words(context.table.voice()))
        targets = self._targets(context, self.found(context))
        if not any(self._against(context, target) is not None for target in targets):
            return "There is nothing to roll against."
        if self.damage or not self.success:
            return None
        reasons = [hindrance(self.success, context.aimed(target, None)) for target in targets]
        return reasons[0] if all(reasons) else None

    def odds(self, context: D20Context) -> Odds | None:
        if self.to or not (check := self._built(context, context.target)) or not check.dc:
            return None
        table = context.table
        flat_dc = (
            senses.sight(table, check.roller, check.other).flat_dc if check.other and table.in_combat else 0
        )
        return checks.odds(table, check, flat_dc, harming.mean(context, self.damage, self.type, self.plus))

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        for target in self._targets(context, (yield from self.chosen(context))):
            if (check := self._built(context, target)) is None:
                continue
            if check.is_attack:
                degree = yield from table.rules.defending.meet(table, check)
            else:
                # Calm water needs no check.
                degree = (yield from checks.make(table, check)) if check.dc else Degree.SUCCESS
            if "attack" in check.tags and (turn := table.turn_of(check.roller)):
                turn.attacks += 1
            scale, worst = max(0, degree - Degree.FAILURE), degree == Degree.CRITICAL_SUCCESS
            yield from self.go_on(
                context.aimed(target, None), target, degree, scale if self.doubles else min(1, scale), worst
            )

    def _dc_words(self, voice: Voice) -> str:
        if self.dc:
            own = f" + its {phrases.names((self.dc_plus,), voice)} value" if self.dc_plus else ""
            return f"DC {self.dc}{own}"
        if self.against in ("holder", "water", "steep", "narrow"):
            return f"what holds {voice.you}" if self.against == "holder" else "the ground’s DC"
        whom = self.whom(voice)
        if self.against == "ac":
            return whom
        what = "level" if self.against == "level" else words.capital(self.against or "")
        what += " roll" if voice.both_roll and self.against != "level" else " DC"
        return f"its {what}" if whom == "it" else f"the {what} of {whom}"

    def words(self, voice: Voice) -> str:
        attacks = {"spell-attack": "a spell attack", "attack": "an attack"}
        rolled = words.listed(
            (attacks.get(each) or phrases.stat_words(each, voice) for each in self.check), "or"
        )
        text = f"if {self.needs.words(voice)}, " if self.needs else ""
        text += (
            f"roll {rolled}{f' at {words.signed(self.add)}' * bool(self.add)} against {self._dc_words(voice)}"
        )
        text += f", for {self.damage_words(voice)}" * bool(self.damage) + ", never doubled" * (
            not self.doubles
        )
        # A fixed DC has not yet said whom the roll is for.
        aimed = phrases.about(voice) if self.to else voice
        return text + self.outcome_words(aimed, *("Hit", "Miss") * (self.against == "ac"))


def _holders_dc(context: D20Context) -> Sum | None:
    table = context.table
    for status in table.statuses(context.you or ""):
        if table.status_card(status.card).bound and status.giver and table.present(status.giver):
            return checks.difficulty(table, status.giver, table.rules.aliases.get("holding", named.ATHLETICS))
        if "move" in (card := table.status_card(status.card)).forbids and "immobile" in card.knacks:
            return checks.fixed(status.dc or DC_AT_LEVEL_0 + table.level)
    return None
