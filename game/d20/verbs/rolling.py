"""Effects that roll a d20, and go on by its degree."""

from dataclasses import replace
from typing import Annotated, Literal, Self, cast

from pydantic import Field, model_validator

from game.core import words
from game.core.decisions import Flow, Odds
from game.core.events import Named
from game.core.language import tr
from game.d20 import bonuses, checks, footing, named, phrases, senses
from game.d20.cards import BonusType, DamageType, Stat, StatusId
from game.d20.deeds import D20Context, Moment, Tags, deed_of
from game.d20.degrees import Degree
from game.d20.dice import Notation
from game.d20.events import CheckRolled
from game.d20.sums import Part, Sum, total
from game.d20.triggers import respond
from game.d20.verbs import harming
from game.d20.verbs.aimed import Aimed, actor
from game.effects.conditions import AnyCondition
from game.effects.context import Voice
from game.effects.effect import Effect, Effects, hindrance, run
from game.effects.terms import ANY_CASE, Change, Positive, Several, Word

_BASIC = (2, 1, 0.5, 0)
_DC_AT_LEVEL_0 = 14


class ByDegree(Aimed):
    """An effect that goes on by the degree of a roll."""

    critical_success: Effects | None = None
    """If left out, as a success."""
    success: Effects = ()
    """Played on a success."""
    failure: Effects = ()
    """Played on a failure."""
    critical_failure: Effects | None = None
    """If left out, as a failure."""
    damage: Notation | None = None
    """An attack deals this on a hit, doubled if critical. With a save, it is a basic save."""
    type: DamageType = "bludgeoning"
    """Of that damage."""
    plus: harming.Plus | None = None
    """What is added to it."""
    traits: Several[Word] = ()
    """More that the roll involves."""

    def outcome(self, degree: Degree) -> tuple[Effect, ...]:
        own: tuple[Effect, ...] | None = getattr(self, degree.key)
        return own if own is not None else self.success if degree.succeeded else self.failure

    def tags(self, context: D20Context) -> Tags:
        deed = deed_of(context)
        return deed.tags.union(
            self.traits, ("area",) * bool(deed.area), ("damaging", self.type) if self.damage else ()
        )

    def go_on(
        self, context: D20Context, target: str | None, degree: Degree, scale: float, worst: bool
    ) -> Flow[None]:
        if self.damage and scale and target:
            more = self.tags(context).union(("critical",) * worst)
            yield from harming.inflict(context, target, self.damage, self.type, self.plus, scale, more)
        yield from run(self.outcome(degree), context)

    def outcome_words(self, voice: Voice, success: str = "Success", failure: str = "Failure") -> str:
        return phrases.outcomes(
            voice, (success, self.success or None), (f"Critical {success.lower()}", self.critical_success)
        ) + phrases.outcomes(
            voice, (failure, self.failure or None), (f"Critical {failure.lower()}", self.critical_failure)
        )

    def damage_words(self, voice: Voice) -> str:
        return (
            harming.amount_words(self.damage, f"{self.type} damage", self.plus, voice) if self.damage else ""
        )

    def gist(self, voice: Voice) -> str:
        if self.damage:
            return f"{self.damage} {self.type}" if self.damage.mean else f"{self.type} damage"
        return self._hoped_for()[0].gist(voice) if self._hoped_for() else ""

    def _hoped_for(self) -> tuple[Effect, ...]:
        return self.success


class Check(ByDegree):
    """You roll a check. Example: `{check: athletics, against: reflex, success: {give: prone}}`"""

    check: Annotated[Several[Stat], Field(min_length=1)]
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
            return checks.fixed(_DC_AT_LEVEL_0 + table.sheet(target).level)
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
            return checks.fixed(status.dc or _DC_AT_LEVEL_0 + table.level)
    return None


class Save(ByDegree):
    """The target rolls a saving throw. Example: `{save: reflex, damage: 2d6, type: fire}`"""

    save: Stat
    """`fortitude`, `reflex` or `will`; or a skill, for what each hero must manage alone."""
    dc: Positive | None = None
    """If left out: that of the fall, or of the condition that asks for it, or else your spell DC."""
    better_from: Positive | None = None
    """A creature of this level or higher does one degree better."""
    worse_if: AnyCondition | None = None
    """While this holds, a failure counts as a critical failure."""

    def _built(self, context: D20Context, target: str) -> checks.Check:
        table, deed, figure, tags = context.table, deed_of(context), actor(context), self.tags(context)
        dc = self.dc or (deed.moment.dc if deed.moment else 0) or (deed.status.dc if deed.status else 0)
        against = (
            checks.difficulty(table, figure, "spell-dc")
            if figure and not dc
            else checks.fixed(dc or _DC_AT_LEVEL_0)
        )
        if self.better_from and table.sheet(target).level >= self.better_from:
            tags |= {"one-step-better"}
        more = []
        if self.save == "reflex" and len(deed.area) > 1 and figure and senses.screened(table, figure, target):
            more.append(Part(tr("cover"), senses.STANDARD_COVER, "circumstance"))
        purpose = tr(
            "{save} against {source}", save=checks.stat_name(table, self.save), source=context.source
        )
        tags = tags.difference(("attack", "secret"))
        return checks.build(table, target, self.save, purpose, against, tags=tags, other=figure, more=more)

    def _hoped_for(self) -> tuple[Effect, ...]:
        return self.failure

    def hindrance(self, context: D20Context) -> str | None:
        if self.damage or not self.failure:
            return super().hindrance(context)
        reasons = [hindrance(self.failure, context.aimed(each, None)) for each in self.found(context)]
        return super().hindrance(context) or (reasons[0] if all(reasons) else None)

    def odds(self, context: D20Context) -> Odds | None:
        """Worst first for whoever asks for the save, so the last band is the target's critical failure."""
        if self.to or not (targets := self.found(context)):
            return None
        own = checks.odds(
            context.table,
            self._built(context, targets[0]),
            0,
            harming.mean(context, self.damage, self.type, self.plus),
        )
        if targets[0] == context.you:
            return own
        return replace(
            own, bands=own.bands[::-1], summary=f"{context.table.name_of(targets[0])}: {own.summary}"
        )

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        for target in (yield from self.chosen(context)):
            if table.present(target):
                table.teach("saves")
                degree, aimed = (
                    (yield from checks.make(table, self._built(context, target))),
                    context.aimed(target, None),
                )
                if degree == Degree.FAILURE and self.worse_if and self.worse_if.holds(aimed):
                    degree = Degree.CRITICAL_FAILURE
                yield from self.go_on(aimed, target, degree, _BASIC[degree], not degree)
                if not degree and (figure := actor(context)) and table.is_up(target):
                    yield from respond(table, Moment("overwhelms", figure, target, self.tags(context)))

    def words(self, voice: Voice) -> str:
        dc = self.dc or (voice.dc if isinstance(voice, phrases.Speech) else 0)
        kind = f"DC {dc} " * bool(dc) + "basic " * bool(self.damage)
        kind += f"{phrases.stat_words(self.save, voice)} save"
        text = f"{self.does(voice, 'roll')} {words.a(kind)}" + f" against {self.damage_words(voice)}" * bool(
            self.damage
        )
        text += f", one degree better from level {self.better_from} up" * bool(self.better_from)
        voice = phrases.about(voice) if self.to else voice
        if self.worse_if:
            text += f", and any failure is critical if {self.worse_if.words(voice)}"
        text += phrases.outcomes(
            voice, ("Critical success", self.critical_success), ("Success", self.success or None)
        )
        return text + phrases.outcomes(
            voice, ("Failure", self.failure or None), ("Critical failure", self.critical_failure)
        )


class Flat(ByDegree):
    """You roll a flat check against this DC. Example: `{flat: 5, failure: {foil: action}}`"""

    flat: Positive

    def apply(self, context: D20Context) -> Flow[None]:
        roller = context.you or context.table.hero_ids()[0]
        degree = yield from checks.flat(
            context.table, roller, self.flat, tr("flat check for {source}", source=context.source)
        )
        yield from run(self.outcome(degree), context)

    def words(self, voice: Voice) -> str:
        told = ((each, phrases.breath(getattr(self, each.key) or (), voice)) for each in reversed(Degree))
        results = "; ".join(f"on a {degree.words()} {result}" for degree, result in told if result)
        return f"roll a DC {self.flat} flat check, and {results}"


class Hazard(ByDegree):
    """A trap attacks, with this bonus. Example: `{hazard: 9, damage: 1d8, type: piercing}`"""

    hazard: Change

    def tags(self, context: D20Context) -> Tags:
        return super().tags(context) | {"trap", "attack"}

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        for target in (yield from self.chosen(context)):
            tags, (face,) = (
                self.tags(context),
                (yield from checks.throw(table, None, 1, 20, context.source)),
            )
            ac, parts = checks.difficulty(table, target, "ac", tags), (Part(context.source, self.hazard),)
            degree = table.rules.judging.degree(face, face + self.hazard, total(ac), tags)
            table.roll = CheckRolled(
                Named("", context.source),
                tr("attack"),
                (face,),
                face,
                parts,
                ac,
                degree,
                table.named(target),
                True,
                checks.stat_name(table, "ac"),
            )
            table.emit(table.roll)
            scale = max(0, degree - Degree.FAILURE)
            yield from self.go_on(context.aimed(target, None), target, degree, scale, scale == 2)

    def words(self, voice: Voice) -> str:
        attack = f"it attacks {self.whom(voice)} at {words.signed(self.hazard)}"
        return (
            attack
            + f", for {self.damage_words(voice)}" * bool(self.damage)
            + self.outcome_words(phrases.about(voice), "Hit", "Miss")
        )


EFFECTS = (Check, Save, Flat, Hazard)
