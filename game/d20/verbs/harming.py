"""Effects that hurt and heal."""

from dataclasses import replace
from typing import Annotated, Literal

from game.core.decisions import Decision, Flow, Option
from game.core.language import tr
from game.d20 import bonuses, combat, damage, harm, holding, named, ranks, statuses
from game.d20.damage import Handful
from game.d20.deeds import D20Context, Tags, deed_of
from game.d20.dice import Dice, Notation
from game.d20.features import DamageType, SkillId
from game.d20.state import Status
from game.d20.sums import Part
from game.d20.verbs.aimed import Aimed, actor
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.terms import ANY_CASE, Positive
from game.story.adventure import LAST_TIME

Plus = Annotated[Literal["casting", "level"], ANY_CASE]
_REST_OF_THE_HOUR = 5
_PLUS = {"casting": "spellcasting modifier", "level": "level"}


def _amount(context: D20Context, dice: Dice, kind: str, plus: str | None) -> damage.Damage:
    if context.you and "spell" in deed_of(context).tags and dice.count:
        dice *= max(1, context.table.sheet(context.you).number("rank"))
    sheet = context.table.sheet(context.you) if plus and context.you else None
    if sheet is None:
        return damage.Damage([Handful(dice, kind)])
    part = (
        Part(tr("level"), sheet.level)
        if plus == "level"
        else Part(tr("spellcasting"), sheet.number("casting"))
    )
    return damage.Damage([Handful(dice, kind)], (part,))


def amount_words(dice: Dice, what: str, plus: str | None, voice: Voice) -> str:
    if not plus:
        return f"{dice} {what}"
    added = f"{voice.your} {_PLUS[plus]}"
    return f"{what} equal to {added}" if dice == Dice() else f"{dice} {what} + {added}"


def mean(context: D20Context, dice: Dice | None, kind: str, plus: str | None) -> float:
    return _amount(context, dice, kind, plus).mean if dice else 0


def inflict(
    context: D20Context,
    target: str,
    dice: Dice,
    kind: str,
    plus: str | None,
    scale: float = 1,
    more: Tags = frozenset(),
) -> Flow[int]:
    table, deed, figure = context.table, deed_of(context), actor(context)
    # Healing Hands enlarges a heal spell's dice whether they mend the living or burn the dead.
    if figure and dice.count:
        dice = replace(dice, sides=dice.sides + bonuses.number(table, figure, "healing-die", deed.tags))
    rolled, counted = damage.with_bonuses(
        table, None if "again" in deed.tags else figure, _amount(context, dice, kind, plus), deed.tags, target
    )
    amounts = yield from damage.roll(table, figure, rolled, scale, shared=deed.rolled)
    bonuses.use_up(table, counted)
    return (yield from harm.deal(table, target, amounts, figure, deed.tags | more))


class Damage(Aimed):
    """Deals damage, with no roll to hit. Example: `{damage: 1d4+1, type: force}`"""

    damage: Notation
    type: DamageType = "bludgeoning"
    """Of the damage."""
    plus: Plus | None = None
    """What is added to the dice."""
    persistent: bool = False
    """It is taken as each of the victim's turns ends, until a DC 15 flat check ends it."""

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        for target in (yield from self.chosen(context)):
            if self.persistent and table.in_combat:
                statuses.give(table, Status(target, named.PERSISTENT, type=self.type, dice=str(self.damage)))
            else:
                yield from inflict(context, target, self.damage, self.type, self.plus)

    def words(self, voice: Voice) -> str:
        kind = "persistent " * self.persistent + self.type
        return f"{self.does(voice, 'take')} {amount_words(self.damage, f'{kind} damage', self.plus, voice)}"

    def gist(self, voice: Voice) -> str:
        return f"{self.damage} {self.type}"


class Splash(Effect):
    """Each creature beside the target takes this much. Example: `{splash: 1, type: acid}`"""

    splash: Positive
    type: DamageType
    """Of the damage."""

    def apply(self, context: D20Context) -> Flow[None]:
        table, target = context.table, context.target
        beside = [
            each for each in table.figures() if target and each != target and table.feet(each, target) <= 5
        ]
        for figure in beside:
            yield from harm.deal(
                table, figure, {self.type: self.splash}, actor(context), frozenset(("splash",))
            )

    def words(self, voice: Voice) -> str:
        return f"each creature beside {voice.the_target()} takes {self.splash} {self.type} damage"


def _goes_on(context: D20Context, patient: str, amount: int) -> Flow[bool]:
    table = context.table
    if table.in_combat or not table.damage(patient) or table.state.time + _REST_OF_THE_HOUR > LAST_TIME:
        return False
    more = tr("{amount} more Hit Points, for {time} more Time.", amount=amount, time=_REST_OF_THE_HOUR)
    options = [
        Option("decline", tr("Stop here"), "decline"),
        Option("go-on", tr("Go on for the hour"), "linger", detail=more),
    ]
    prompt = tr("{patient} is still hurt.", patient=table.name_of(patient))
    if (yield Decision("react", context.chooser, prompt, options)).kind == "decline":
        return False
    for _ in range(_REST_OF_THE_HOUR):
        table.advance_time()
        table.refresh("time")
    return True


class Heal(Aimed):
    """Restores Hit Points. Example: `{heal: 1d8+8}`"""

    heal: Notation
    plus: Plus | None = None
    """What is added to the dice."""
    patient: bool = False
    """You may go on for the rest of the hour, which is 5 more Time, to double it."""

    def hindrance(self, context: D20Context) -> str | None:
        return None if any(map(context.table.damage, self.found(context))) else "There is nothing to heal."

    def apply(self, context: D20Context) -> Flow[None]:
        table, deed, figure = context.table, deed_of(context), actor(context)
        wider = bonuses.number(table, figure, "healing-die", deed.tags) if figure and self.heal.count else 0
        rolled = _amount(context, replace(self.heal, sides=self.heal.sides + wider), "healing", self.plus)
        for target in (yield from self.chosen(context)):
            amounts = yield from damage.roll(table, figure, rolled, shared=deed.rolled, purpose=tr("Healing"))
            harm.heal(table, target, amounts["healing"])
            if self.patient and (yield from _goes_on(context, target, amounts["healing"])):
                harm.heal(table, target, amounts["healing"])

    def words(self, voice: Voice) -> str:
        verb, points = ("heal", "Wounds") if voice.in_wounds else ("regain", voice.name("card", "hp"))
        points = points.removesuffix("s") if self.heal.mean == 1 else points
        return f"{self.does(voice, verb)} {amount_words(self.heal, points, self.plus, voice)}"

    def gist(self, voice: Voice) -> str:
        return f"heal {self.heal}"


class Steady(Aimed):
    """A dying hero stops dying, and stays at 0 Hit Points. Example: `{steady: dying}`"""

    steady: Annotated[Literal["dying"], ANY_CASE]

    def found(self, context: D20Context) -> list[str]:
        return [each for each in super().found(context) if context.table.has(each, named.DYING)]

    def apply(self, context: D20Context) -> Flow[None]:
        for hero in (yield from self.chosen(context)):
            context.table.rules.dying.steady(context.table, hero)

    def words(self, voice: Voice) -> str:
        return f"{self.does(voice, 'stop')} dying"

    def gist(self, voice: Voice) -> str:
        return "end dying"


class Tend(Aimed):
    """Does something about persistent damage. Example: `{tend: recover, type: bleed}`"""

    tend: Annotated[Literal["recover", "ease", "worsen"], ANY_CASE]
    """`recover` is a flat check at once, `ease` makes its DC 10, and `worsen` deals the damage at once."""
    type: DamageType | None = None
    """Only of this type."""

    def _ills(self, context: D20Context, figure: str) -> list[Status]:
        ills = context.table.statuses(figure, named.PERSISTENT)
        return [
            each for each in ills if self.type in (None, each.type) and not (self.tend == "ease" and each.dc)
        ]

    def found(self, context: D20Context) -> list[str]:
        return [each for each in super().found(context) if self._ills(context, each)]

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        for figure in (yield from self.chosen(context)):
            for status in self._ills(context, figure):
                if self.tend == "ease":
                    statuses.amend(table, status, replace(status, dc=10))
                else:
                    yield from (combat.recover if self.tend == "recover" else combat.suffer)(table, status)

    def words(self, voice: Voice) -> str:
        ill = " ".join(filter(None, ("persistent", self.type, "damage")))
        if self.tend == "ease":
            return f"{self.does(voice, 'need')} only a DC 10 flat check to end {ill}"
        return (
            f"{self.does(voice, 'roll')} to end {ill}"
            if self.tend == "recover"
            else f"{self.does(voice, 'take')} the {ill} now"
        )

    def gist(self, voice: Voice) -> str:
        return f"end {self.type or 'lingering harm'}"


class Repair(Aimed):
    """Restores Hit Points to a shield. Example: `{repair: 10}`"""

    repair: Positive
    by_rank: SkillId | None = None
    """Twice as much if you are trained in this, and three times if an expert."""

    def found(self, context: D20Context) -> list[str]:
        table = context.table
        heroes = (each for each in super().found(context) if each in table.state.heroes)
        return [
            hero
            for hero in heroes
            if table.state.heroes[hero].shield_damage and holding.shield_of(table, hero, False)
        ]

    def hindrance(self, context: D20Context) -> str | None:
        return None if self.found(context) else "There is no damaged shield."

    def apply(self, context: D20Context) -> Flow[None]:
        ranks = context.table.sheet(context.you).ranks if context.you else {}
        mended = self.repair * (1 + ranks.get(self.by_rank or "", 0))
        for hero in (yield from self.chosen(context)):
            holding.dent(context.table, hero, holding.shield_of(context.table, hero, False) or "", -mended)

    def words(self, voice: Voice) -> str:
        ranks = f" ({2 * self.repair} if trained, {3 * self.repair} if expert)" * bool(self.by_rank)
        shield = voice.the_targets("shield") if voice.target else "the shield"
        return f"{shield} regains {self.repair} Hit Points{ranks}"

    def gist(self, voice: Voice) -> str:
        return "mend a shield"


class Dent(Aimed):
    """Damages a shield, less its Hardness. Example: `{dent: 2d6}`"""

    dent: Notation

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        for hero in (yield from self.chosen(context)):
            if (item := holding.shield_of(table, hero, False)) and (shield := table.item(item).shield):
                amounts = yield from damage.roll(
                    table, actor(context), damage.Damage([Handful(self.dent, "")])
                )
                holding.dent(table, hero, item, max(0, amounts[""] - shield.hardness))

    def words(self, voice: Voice) -> str:
        return f"the shield takes {self.dent} damage, less its Hardness"


class Rout(Aimed):
    """Monsters leave the map, and count as overcome. Example: `{rout: leave, to: enemies}`"""

    rout: Annotated[Literal["leave"], ANY_CASE]

    def found(self, context: D20Context) -> list[str]:
        return [each for each in super().found(context) if each in context.table.state.creatures]

    def apply(self, context: D20Context) -> Flow[None]:
        for figure in (yield from self.chosen(context)):
            ranks.dismiss(context.table, figure, defeated=False)

    def words(self, voice: Voice) -> str:
        return f"{self.does(voice, 'leave')} the fight"

    def gist(self, voice: Voice) -> str:
        return "rout"


EFFECTS = (Damage, Splash, Heal, Steady, Tend, Repair, Dent, Rout)
