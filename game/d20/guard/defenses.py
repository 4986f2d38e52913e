"""Block, Dodge and Parry: one attack roll is held against the defender's choice, and then against Armor."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core import words
from game.core.decisions import Band, Flow, Odds, Option, settle
from game.core.language import later, tr
from game.d20 import bonuses, checks, holding, senses, statuses
from game.d20.checks import FACES, Check
from game.d20.deeds import Moment
from game.d20.degrees import Degree
from game.d20.events import Happened
from game.d20.geometry import measure
from game.d20.guard.making import BLOCK, DEFENSES, DODGE, equipment
from game.d20.parts import Approach, Defending
from game.d20.sheet import Sheet
from game.d20.state import Status
from game.d20.sums import Sum, total
from game.d20.table import D20Table
from game.d20.triggers import respond

BLOCKING = "blocking"
MONSTERS_SOAK = {"light-shield": 3, "heavy-shield": 6}
USUAL_BLOW = 8
"""The damage by which a Block is weighed against a defense that avoids all of it."""

_ON_A_CARD = {
    "block": later("Block {score} from the front, which stops {soak} damage."),
    "dodge": later("Dodge {score}, but not an area or an attack with advantage."),
    "parry": later("Parry {score}, against melee from the front."),
}
_NEWS = {
    "block": later("{figure} blocks."),
    "dodge": later("{figure} dodges."),
    "parry": later("{figure} parries."),
}


class Defense(NamedTuple):
    kind: str
    score: Sum
    soak: int = 0
    """Of a Block, the damage that it takes off."""


def facing(table: D20Table, figure: str) -> measure.Direction:
    return table.state.facings.get(figure) or toward_nearest_foe(table, figure)


def toward_nearest_foe(table: D20Table, figure: str) -> measure.Direction:
    """Nobody turns to face one that lies in wait."""
    plain = (foe for foe in table.foes(figure) if "sneaks-in" not in table.kit(foe).knacks)
    nearest = min(plain, key=lambda foe: table.feet(figure, foe), default=figure)
    return measure.heading(table.body(figure), table.body(nearest))


def _is_alert(table: D20Table, defender: str) -> bool:
    return table.can_act(defender) and "off-guard" not in table.kit(defender).knacks


def _applies(table: D20Table, kind: str, defender: str, approach: Approach) -> bool:
    targeted = "area" not in approach.tags
    if kind == DODGE:
        return targeted and (approach.advantage <= 0 or "dodges-anything" in table.kit(defender).knacks)
    return not approach.behind and (kind == BLOCK or (targeted and "melee" in approach.tags))


def _soak(monster: Sheet) -> int:
    return max(MONSTERS_SOAK.get(each, 0) for each in (*monster.traits, "light-shield"))


def _means(table: D20Table, defender: str, kind: str) -> tuple[Sum, int] | None:
    """Its score with what is in hand, and its soak. None without the shield or the weapon for it."""
    sheet = table.sheet(defender)
    if (score := sheet.stats.get(kind)) is None:
        return None
    if defender not in table.state.heroes:
        return score, _soak(sheet)
    if kind == DODGE:
        return score, 0
    held = [
        (part, item)
        for item in map(table.item, holding.held(table, defender))
        if (part := equipment(item, kind))
    ]
    if not held:
        return None
    part, item = max(held, key=lambda each: each[0].amount)
    return (
        *(each for each in score if each.type != "item"),
        part,
    ), item.shield.hardness if item.shield else 0


def _defenses(table: D20Table, defender: str, approach: Approach, attacker: str | None) -> Iterator[Defense]:
    for kind in DEFENSES if _is_alert(table, defender) else ():
        if _applies(table, kind, defender, approach) and (means := _means(table, defender, kind)):
            held = bonuses.found(table, defender, (kind, "dc"), approach.tags, attacker)
            yield Defense(kind, bonuses.applied(table, defender, means[0], held), means[1] * (kind == BLOCK))


def open_to(table: D20Table, attack: Check) -> list[Defense]:
    defender, attacker = attack.other or "", attack.roller
    if senses.sight(table, defender, attacker) >= senses.Sight.UNSEEN:
        return []
    behind = not measure.in_front(table.body(defender), facing(table, defender), table.body(attacker))
    return list(_defenses(table, defender, Approach(attack.tags, attack.advantage, behind), attacker))


def _chance_of_reaching(attack: Check, score: int) -> float:
    bonus = total(attack.parts)
    return sum(
        chance
        for face, chance in zip(FACES, checks.face_chances(attack.advantage), strict=True)
        if face + bonus >= score
    )


def _outcomes(attack: Check, defense: Defense | None) -> tuple[float, float]:
    """The chances of a full hit, and of one that a shield lessens."""
    pierces = _chance_of_reaching(attack, attack.dc)
    full = _chance_of_reaching(attack, max(attack.dc, total(defense.score))) if defense else pierces
    return full, (pierces - full) * bool(defense and defense.kind == BLOCK)


def _best_first(table: D20Table, attack: Check) -> list[Defense]:
    def hurt(defense: Defense) -> float:
        full, lessened = _outcomes(attack, defense)
        return full * USUAL_BLOW + lessened * max(0, USUAL_BLOW - defense.soak)

    return sorted(open_to(table, attack), key=hurt)


def _option(table: D20Table, attack: Check, defense: Defense) -> Option:
    full, lessened = _outcomes(attack, defense)
    bands = (
        Band(tr("hit"), "", full),
        Band(tr("blocked"), "", lessened),
        Band(tr("unhurt"), "", 1 - full - lessened),
    )
    percents = words.percents([band.chance for band in bands])
    summary = ", ".join(
        f"{band.name} {share}" for band, share in zip(bands, percents, strict=True) if band.chance
    )
    return Option(
        f"defend {defense.kind}",
        f"{checks.stat_name(table, defense.kind)} {total(defense.score)}",
        "defend",
        hero=attack.other,
        figure=attack.roller,
        chances=Odds(1, bands, words.capital(summary)),
        detail=tr("Takes {soak} off the damage.", soak=defense.soak)
        if defense.soak
        else tr("Avoids all of it."),
        subject=defense.kind,
    )


class ChosenDefense(Defending):
    name = later("Armor")

    def besides(self, monster: Sheet) -> tuple[str, ...]:
        return tuple(
            tr(_ON_A_CARD[kind], score=monster.number(kind), soak=_soak(monster))
            for kind in DEFENSES
            if kind in monster.stats
        )

    def chances(self, table: D20Table, attack: Check) -> Sequence[float]:
        hit = sum(_outcomes(attack, next(iter(_best_first(table, attack)), None)))
        return 0, 1 - hit, hit, 0

    def describe(self, table: D20Table, attack: Check) -> str:
        armor, best = super().describe(table, attack), _best_first(table, attack)[:1]
        return tr(" and ").join(
            (*(f"{checks.stat_name(table, each.kind)} {total(each.score)}" for each in best), armor)
        )

    def hurdle(self, table: D20Table, target: str, ac: int, approach: Approach) -> int:
        def worth(defense: Defense) -> int:
            stopped = min(1, defense.soak / USUAL_BLOW) if defense.kind == BLOCK else 1
            return round(stopped * max(0, total(defense.score) - ac))

        return ac + max(map(worth, _defenses(table, target, approach, None)), default=0)

    def meet(self, table: D20Table, attack: Check) -> Flow[Degree]:
        defender, defense = attack.other or "", (yield from self._choose(table, attack))
        faces = yield from checks.roll(table, attack)
        held = defense is not None and attack.result < total(defense.score)
        if defense and held and defense.kind != BLOCK:
            told = replace(attack, against=defense.score, defense=checks.stat_name(table, defense.kind))
            checks.tell(table, told, faces, degree := Degree.FAILURE)
        else:
            checks.tell(table, attack, faces, degree := checks.judge(table, attack, attack.dc))
        if defense and held:
            name = table.named(defender)
            table.emit(Happened(defense.kind, tr(_NEWS[defense.kind], figure=name), name))
            if degree.succeeded:
                statuses.give(
                    table, Status(defender, BLOCKING, defense.soak, timer=attack.roller, ends="end")
                )
            yield from respond(
                table, Moment("defends", defender, attack.roller, attack.tags | {defense.kind})
            )
        return degree

    def _choose(self, table: D20Table, attack: Check) -> Flow[Defense | None]:
        defender, defenses = attack.other or "", _best_first(table, attack)
        if defender not in table.state.heroes or not defenses:
            return next(iter(defenses), None)
        table.teach("reactions")
        options = [_option(table, attack, each) for each in defenses]
        prompt = tr(
            "{attacker} attacks {defender} at {bonus}. How do you defend?",
            attacker=table.name_of(attack.roller),
            defender=table.name_of(defender),
            bonus=words.signed(total(attack.parts)),
        )
        return defenses[options.index((yield from settle("react", defender, prompt, options)))]
