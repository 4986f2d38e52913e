"""Finding what is hidden, and setting off traps."""

from game.core.decisions import Flow
from game.core.language import tr
from game.d20 import bonuses, checks, named
from game.d20.deeds import Deed
from game.d20.encounters import Secret
from game.d20.events import Revealed, RolledInSecret
from game.d20.geometry import lines, measure
from game.d20.sums import total
from game.d20.table import D20Table
from game.effects.context import Context
from game.effects.effect import run

_ROLLED = {"search": ("perception",), "track": (named.SURVIVAL,), "sense-direction": (named.SURVIVAL,)}


def _name(table: D20Table, key: str) -> str:
    return f"{table.state.encounter} {key}"


def is_found(table: D20Table, key: str) -> bool:
    return _name(table, key) in table.state.found


def is_set(table: D20Table, key: str) -> bool:
    secret = table.scene.secrets.get(key)
    return bool(secret and secret.sprung) and _name(table, key) not in table.state.disarmed


def traits_of(secret: Secret) -> frozenset[str]:
    return frozenset((*secret.traits, *("trap",) * bool(secret.sprung)))


def look(
    table: D20Table, hero: str, by: str, purpose: str, *, only: str | None = None, feet: int | None = None
) -> Flow[None]:
    """The log reads the same whether there was nothing to find, or it was missed."""
    table.emit(RolledInSecret(table.named(hero), purpose))
    for key, secret in table.scene.secrets.items():
        sought = by in secret.by and not is_found(table, key) and only in (None, *traits_of(secret))
        if (
            sought
            and (feet is None or _is_near(table, hero, secret, feet))
            and _notices(table, hero, secret, by)
        ):
            yield from reveal(table, key, hero)


def _is_near(table: D20Table, hero: str, secret: Secret, feet: int) -> bool:
    body, there = table.body(hero), (table.square_at(secret.at),)
    return measure.feet(body, there) <= feet and lines.cover(table.board, body, there) is not None


def _notices(table: D20Table, hero: str, secret: Secret, by: str) -> bool:
    if by == "detect-magic":
        return True
    stats = _ROLLED.get(by) or secret.skill or _ROLLED["search"]
    stat = max(stats, key=lambda each: total(bonuses.printed(table, hero, each)))
    check = checks.build(
        table, hero, stat, "", checks.fixed(secret.dc), tags=traits_of(secret) | {by, "secret"}
    )
    check.natural = table.die(20)
    check.result = check.natural + total(check.parts)
    return checks.judge(table, check, secret.dc).succeeded


def reveal(table: D20Table, key: str, hero: str | None) -> Flow[None]:
    if (secret := table.scene.secrets.get(key)) and not is_found(table, key):
        table.state.found += (_name(table, key),)
        news = tr("Found: {secret}.", secret=secret.name)
        table.emit(Revealed("found", news, table.named(hero) if hero else None))
        table.teach("secrets")
        yield from run(secret.found, Context(table, hero, source=secret.name))


def disarm(table: D20Table, key: str) -> None:
    if is_set(table, key):
        table.state.disarmed += (_name(table, key),)


def spring(table: D20Table, key: str, figure: str) -> Flow[None]:
    if is_set(table, key):
        secret = table.scene.secrets[key]
        disarm(table, key)
        table.state.found += (_name(table, key),) * (not is_found(table, key))
        news = tr("{figure} sets off a trap: {trap}.", figure=table.name_of(figure), trap=secret.name)
        table.emit(Revealed("trap", news, table.named(figure)))
        yield from run(
            secret.sprung, Context(table, figure, source=secret.name, moment=Deed(tags=traits_of(secret)))
        )
