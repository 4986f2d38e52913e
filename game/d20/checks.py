"""A d20 against a DC: what is added to each side, the odds, and the roll."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from game.core import words
from game.core.decisions import GROUP, Band, Decision, Flow, Odds, Option, Typing
from game.core.language import later, tr
from game.d20 import bonuses, named, openings, senses
from game.d20.bonuses import NO_TAGS
from game.d20.deeds import Moment, Tags
from game.d20.degrees import Degree, of_four
from game.d20.events import CheckRolled, RolledInSecret
from game.d20.sheet import SAVES
from game.d20.sums import ARMOR, Part, Sum, stacked, total
from game.d20.table import D20Table
from game.d20.triggers import respond
from game.story.grid_view import DegreeOdds

if TYPE_CHECKING:
    from game.d20.parts import Judging

FACES = range(1, 21)
_DEGREES = tuple(Degree)

_BLIND = -4
_MONSTERS_EDGE = {"gentle": -1, "grim": 1}
_NAMES = {
    "fortitude": later("Fortitude"),
    "reflex": later("Reflex"),
    "will": later("Will"),
    "perception": later("Perception"),
    "spell-attack": later("spell attack"),
    "attack": later("fist"),
}


@dataclass(slots=True)
class Check:
    roller: str
    stat: str
    purpose: str
    parts: Sum
    against: Sum = ()
    """Empty for a roll that is only ranked, as initiative is."""
    tags: Tags = NO_TAGS
    other: str | None = None
    opposes: str | None = None
    """The other figure's stat that sets the DC."""
    advantage: int = 0
    counted: bonuses.Found = field(default_factory=list)
    """The bonuses of both sides, some of which rolling will use up."""
    natural: int | None = None
    result: int = 0
    defense: str = "DC"
    """What the number to reach is called."""

    @property
    def dc(self) -> int:
        return total(self.against)

    @property
    def is_attack(self) -> bool:
        return self.opposes == "ac"

    def add(self, part: Part) -> None:
        self.parts = stacked((*self.parts, part))


def stat_name(table: D20Table, stat: str) -> str:
    stat = stat if stat in table.shelf.cards else table.rules.aliases.get(stat, stat)
    if stat == "ac" or stat in table.shelf.cards:
        return table.title_of("card", stat)
    return tr(_NAMES[stat]) if stat in _NAMES else table.rules.maker.stat_name(stat)


def fixed(dc: int) -> Sum:
    return (Part(tr("DC"), dc),)


def _difficulty_setting(table: D20Table, figure: str) -> list[Part]:
    edge = _MONSTERS_EDGE.get(table.state.options.difficulty, 0)
    return [Part(tr("difficulty"), edge)] if edge and table.is_enemy(figure) else []


def build(
    table: D20Table,
    roller: str,
    stat: str,
    purpose: str,
    against: Sum | str = (),
    *,
    tags: Tags = NO_TAGS,
    other: str | None = None,
    base: Sum | None = None,
    more: Iterable[Part] = (),
    also: Sequence[str] = (),
) -> Check:
    """`against` is a DC, or the other figure's stat that sets one. Bonuses to `also` count too."""
    # A spell attack roll that undoes a spell is no attack, and takes no multiple attack penalty.
    attacking = "attack" in tags or stat == "attack" or against == "ac"
    tags, stats = tags.union((*bonuses.kin(table, stat), *table.scene.traits)), bonuses.kin(table, stat)
    check = Check(roller, stat, purpose, (), tags=tags, other=other)
    check.defense = tr(table.rules.defending.name) if against == "ac" else tr("DC")
    if isinstance(against, str):
        check.opposes = against
        check.against, check.counted = _difficulty(table, other or "", against, tags, roller)
        if against == "ac" and openings.flat_footed(table, other or "", roller, tags):
            check.tags = tags = tags | {named.FLAT_FOOTED}
    else:
        check.against = against
    more = [*more, *_difficulty_setting(table, roller)]
    if stat == "perception" and roller in table.state.squares and senses.in_the_dark(table, roller):
        more.append(Part(tr("blinded"), _BLIND, "status"))
    if attacking and stat not in SAVES and (turn := table.turn_of(roller)):
        more += table.rules.turns.penalty(
            turn.attacks, "agile" in tags or (base is None and stat == "attack")
        )
    held, swing = (
        bonuses.found(table, roller, each, tags, other) for each in ((*stats, *also, "check"), ("advantage",))
    )
    base = bonuses.printed(table, roller, stat) if base is None else base
    base = tuple(part for part in base if part.type != ARMOR or "attack" not in tags)
    check.parts = bonuses.applied(table, roller, base, held, more)
    check.advantage = any(bonus.add > 0 for bonus, _ in swing) - any(bonus.add < 0 for bonus, _ in swing)
    check.counted = [*check.counted, *held, *swing]
    return check


def difficulty(
    table: D20Table, figure: str, stat: str, tags: Tags = NO_TAGS, other: str | None = None
) -> Sum:
    """Its AC, its spell DC, or 10 more than any other stat."""
    return _difficulty(table, figure, stat, tags, other)[0]


def _difficulty(
    table: D20Table, figure: str, stat: str, tags: Tags, other: str | None
) -> tuple[Sum, bonuses.Found]:
    held = bonuses.found(table, figure, (*bonuses.kin(table, stat), "dc"), tags, other)
    # What is kept for one roll is not lost to somebody else's.
    held = [(bonus, source) for bonus, source in held if not bonus.once or stat == "ac" or "dc" in bonus.to]
    more = _difficulty_setting(table, figure)
    if stat == "ac" and figure in table.state.squares:
        if reason := openings.flat_footed(table, figure, other, tags):
            more += [Part(reason, bonus.add, bonus.type) for bonus in table.card(named.FLAT_FOOTED).always]
        if other and other in table.state.squares and (cover := senses.cover(table, other, figure)):
            more.append(Part(tr("cover"), cover, "circumstance"))
    parts = bonuses.applied(table, figure, bonuses.printed(table, figure, stat), held, more)
    return parts if stat in ("ac", "spell-dc") else (Part(tr("base"), 10), *parts), held


def _shifted(degree: Degree, shift: tuple[int, set[Degree]]) -> Degree:
    steps, bettered = shift
    degree = degree.shifted(steps)
    return degree.shifted(degree in bettered)


def _shift(table: D20Table, check: Check) -> tuple[int, set[Degree]]:
    """The steps by which any degree is shifted, and the degrees that then count as the next better."""
    bettered = bonuses.bettered(table, check.roller, check.stat, check.tags, check.other)
    return "one-step-better" in check.tags, bettered


def face_chances(advantage: int) -> list[float]:
    return [(2 * (face if advantage > 0 else 21 - face) - 1) / 400 if advantage else 1 / 20 for face in FACES]


def chances(table: D20Table, check: Check) -> list[float]:
    """Of each degree, worst first."""
    judging, shift, found = table.rules.judging, _shift(table, check), [0.0] * 4
    plain = plain_chances(judging, total(check.parts), tuple(judging.dcs(check)), check.advantage, check.tags)
    for degree, chance in zip(_DEGREES, plain, strict=True):
        found[_shifted(degree, shift)] += chance
    return found


@lru_cache(maxsize=2**14)
def plain_chances(
    judging: "Judging", bonus: int, dcs: tuple[int, ...], advantage: int = 0, tags: Tags = NO_TAGS
) -> tuple[float, ...]:
    """Before any feat shifts a degree."""
    found = [0.0] * 4
    for face, chance in zip(FACES, face_chances(advantage), strict=True):
        for dc in dcs:
            found[judging.degree(face, face + bonus, dc, tags)] += chance / len(dcs)
    return tuple(found)


def odds(table: D20Table, check: Check, flat_dc: int = 0, damage: float = 0) -> Odds:
    """A flat check that fails counts as a plain failure."""
    shares = list(table.rules.defending.chances(table, check) if check.is_attack else chances(table, check))
    if flat_dc:
        passes = (21 - flat_dc) / 20
        shares = [share * passes for share in shares]
        shares[Degree.FAILURE] += 1 - passes
    bands = tuple(Band(degree.words(check.is_attack), "", shares[degree]) for degree in _DEGREES)
    listed = ", ".join(
        f"{band.name} {percent}"
        for band, percent in zip(bands, words.percents(shares), strict=True)
        if band.chance
    )
    defense, rules = check.defense, table.rules
    skill = words.capital(check.purpose if check.is_attack else stat_name(table, check.stat))
    heading = tr(
        "{stat} {bonus} against {aim}",
        stat=skill,
        bonus=words.signed(total(check.parts)),
        aim=rules.defending.describe(table, check) if check.is_attack else rules.judging.aim(check),
    )
    if check.advantage:
        heading += tr(", with advantage") if check.advantage > 0 else tr(", with disadvantage")
    summary = f"{heading}: {listed}"
    factors = [f"{part.label} {words.signed(part.amount)}" for part in _passing(check.parts)]
    factors += [f"{part.label} {words.signed(part.amount)} {defense}" for part in _passing(check.against)]
    if flat_dc:
        summary += tr(", with a DC {dc} flat check first", dc=flat_dc)
        factors.append(tr("DC {dc} flat check", dc=flat_dc))
    return DegreeOdds(
        1,
        bands,
        summary,
        damage=round(damage),
        heading=heading,
        skill=skill,
        bonus=total(check.parts),
        factors=tuple(factors),
        cover=sum(part.amount for part in check.against if part.label == tr("cover")),
        resisted=check.stat in SAVES and check.other is not None,
    )


def _passing(parts: Sum) -> Iterable[Part]:
    """Those that belong to the moment, and not to the sheet."""
    return (
        part
        for part in parts
        if (part.amount and part.type in ("circumstance", "status")) or (part.amount < 0 and not part.type)
    )


def throw(table: D20Table, figure: str | None, count: int, sides: int, purpose: str) -> Flow[tuple[int, ...]]:
    """The table may be rolling its own dice."""
    whose, own = table.state.options.real_dice, figure in table.state.heroes
    if count and not table.on_trial and (whose == "all" or (whose == "heroes" and own)):
        typing = Typing("dice", count, faces=tuple(str(face) for face in range(1, sides + 1)))
        prompt = tr("Roll {dice}. {purpose}.", dice=f"{count}d{sides}", purpose=purpose)
        chosen = yield Decision(
            "dice",
            figure if figure and own else GROUP,
            prompt,
            [Option("roll", tr("Roll for me"), "roll")],
            typing=typing,
        )
        if chosen.subject:
            return tuple(map(int, chosen.subject.split()))
    return tuple(table.die(sides) for _ in range(count))


def roll(table: D20Table, check: Check) -> Flow[tuple[int, ...]]:
    """Sets its `natural` and its `result`, and gives the dice. Nothing is told yet."""
    if (yield from _assured(table, check)):
        return ()
    yield from respond(table, Moment("rolls", check.roller, check.other, check.tags, check=check))
    count, purpose = 1 + bool(check.advantage), f"{table.name_of(check.roller)}, {check.purpose}"
    if "secret" in check.tags:
        faces = tuple(table.die(20) for _ in range(count))
    else:
        faces = yield from throw(table, check.roller, count, 20, purpose)
    check.natural = max(faces) if check.advantage > 0 else min(faces)
    check.result = check.natural + total(check.parts)
    bonuses.use_up(table, check.counted)
    return faces


def _assured(table: D20Table, check: Check) -> Flow[bool]:
    if (result := table.sheet(check.roller).assured.get(check.stat)) is None or not check.against:
        return False
    degree = table.rules.judging.degree(None, result, check.dc, check.tags)
    sure = Option(
        "assurance", tr("Take {result}", result=result), "assure", detail=words.sentence(degree.words())
    )
    options = [Option("decline", tr("Roll"), "decline", chances=odds(table, check)), sure]
    prompt = tr("{purpose}: roll, or use Assurance?", purpose=check.purpose)
    if (yield Decision("react", check.roller, prompt, options)).kind == "decline":
        return False
    check.parts, check.result = (Part(tr("Assurance"), result),), result
    return True


def tell(table: D20Table, check: Check, faces: tuple[int, ...], degree: Degree | None) -> None:
    roller = table.named(check.roller)
    if "secret" in check.tags:
        table.emit(RolledInSecret(roller, check.purpose))
        return
    target = table.named(check.other) if check.other and check.opposes else None
    table.roll = CheckRolled(
        roller,
        check.purpose,
        faces,
        check.natural or 0,
        check.parts,
        check.against,
        degree,
        target,
        check.is_attack,
        check.defense,
    )
    table.emit(table.roll)


def judge(table: D20Table, check: Check, dc: int) -> Degree:
    """Of a check that has been rolled."""
    return _shifted(
        table.rules.judging.degree(check.natural, check.result, dc, check.tags), _shift(table, check)
    )


def make(table: D20Table, check: Check) -> Flow[Degree]:
    faces = yield from roll(table, check)
    if (dc := (yield from table.rules.judging.dc(table, check))) != check.dc:
        check.against = fixed(dc)
    degree = judge(table, check, dc)
    tell(table, check, faces, degree)
    return degree


def flat(table: D20Table, figure: str, dc: int, purpose: str) -> Flow[Degree]:
    """Pure chance: nothing is added."""
    (face,) = yield from throw(table, figure, 1, 20, f"{table.name_of(figure)}, {purpose}")
    degree = of_four(face, face, dc)
    table.roll = CheckRolled(
        table.named(figure), purpose, (face,), face, (), fixed(dc), degree, defense=tr("DC")
    )
    table.emit(table.roll)
    return degree


def finds(table: D20Table, figure: str, target: str) -> Flow[bool]:
    """The flat check for a target that cannot be seen well, if one is needed."""
    if not table.in_combat or not (dc := senses.sight(table, figure, target).flat_dc):
        return True
    purpose = tr("flat check to target {target}", target=table.name_of(target))
    return (yield from flat(table, figure, dc, purpose)).succeeded
