"""Rolling damage, and showing the arithmetic."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import words
from game.core.decisions import Flow
from game.core.language import tr
from game.d20 import bonuses, checks
from game.d20.deeds import Tags
from game.d20.dice import Dice
from game.d20.events import AmountRolled
from game.d20.sums import Sum, stacked, total
from game.d20.table import D20Table


class Handful(NamedTuple):
    dice: Dice
    type: str
    label: str = ""


class Damage(NamedTuple):
    terms: Sequence[Handful]
    """The first is the main one."""
    parts: Sum = ()
    """Added to that."""

    @property
    def mean(self) -> float:
        return sum(term.dice.mean for term in self.terms) + total(self.parts)


def with_bonuses(
    table: D20Table, figure: str | None, damage: Damage, tags: Tags, target: str
) -> tuple[Damage, bonuses.Found]:
    if figure is None or not table.present(figure):
        return damage, []
    main = damage.terms[0].type
    held = bonuses.found(table, figure, ("damage",), tags | {main}, target)
    extra = [
        Handful(
            bonus.dice * bonuses.times(table, figure, bonus, source),
            bonus.damage_type or main,
            source.feature.name,
        )
        for bonus, source in held
        if bonus.dice
    ]
    return Damage(
        [*damage.terms, *extra], stacked((*damage.parts, *bonuses.parts(table, figure, held)))
    ), held


def _shown(term: Handful, faces: tuple[int, ...]) -> str:
    dice = Dice(term.dice.count, term.dice.sides)
    if not dice.count:
        return f"{term.label} {term.dice.plus}".strip()
    plus = f" {words.signed(term.dice.plus)}" * bool(term.dice.plus)
    return f"{term.label} {dice} [{', '.join(map(str, faces))}]{plus}".strip()


def roll(
    table: D20Table,
    figure: str | None,
    damage: Damage,
    scale: float = 1,
    *,
    after: Handful | None = None,
    shared: dict[Dice, tuple[int, ...]] | None = None,
    purpose: str = "",
) -> Flow[dict[str, int]]:
    """By type. `after` is added once the rest is doubled, and `shared` keeps dice for the next target."""
    purpose, amounts, shown = purpose or tr("Damage"), dict[str, int](), list[str]()
    for term in damage.terms:
        faces = shared.get(term.dice) if shared else None
        if faces is None:
            faces = yield from checks.throw(table, figure, term.dice.count, term.dice.sides, purpose)
            while (
                1 in faces
                and figure
                and purpose == tr("Damage")
                and "rerolls-ones" in table.kit(figure).knacks
            ):
                again = yield from checks.throw(table, figure, faces.count(1), term.dice.sides, purpose)
                faces = (*(face for face in faces if face > 1), *again)
            if shared is not None:
                shared[term.dice] = faces
        amounts[term.type] = amounts.get(term.type, 0) + sum(faces) + term.dice.plus
        shown.append(_shown(term, faces))
    main = damage.terms[0].type
    amounts[main] = max(1, amounts[main] + total(damage.parts))
    arithmetic = " + ".join(each for each in shown if each != "0")
    arithmetic += "".join(
        f" {words.signed(part.amount)} {part.label}" for part in damage.parts if part.amount
    )
    if scale != 1:
        amounts = {kind: int(amount * scale) for kind, amount in amounts.items()}
        arithmetic = f"({arithmetic.strip()}) " + (f"× {scale:g}" if scale > 1 else "÷ 2")
    if after:
        faces = yield from checks.throw(table, figure, after.dice.count, after.dice.sides, purpose)
        amounts[after.type] += sum(faces)
        arithmetic += f" + {_shown(after, faces)}"
    if arithmetic != str(amount := sum(amounts.values())):
        table.emit(AmountRolled(purpose, arithmetic.strip(), amount))
    return amounts
