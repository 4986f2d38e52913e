"""An attack from its dice to its damage, for heroes and for enemies. Previews use the same numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.core import words
from game.core.decisions import Band, Flow, Odds
from game.effects.context import Context
from game.effects.effect import Effect, run
from game.quest import bonuses, dice, harm
from game.quest.bonuses import Occasion
from game.quest.box import SkullAbility
from game.quest.dice import Roll
from game.quest.events import AttackResolved, SkullsSpent
from game.quest.ordering import Happening, in_chosen_order
from game.quest.stars import settle_roll
from game.quest.table import QuestTable
from game.quest.triggers import QuestContext, Strike, respond


@dataclass(frozen=True, slots=True)
class Swing:
    """An attack's own numbers, before bonuses."""

    attacker: str
    kind: str
    """Weapon or spell. An enemy's attack counts as a weapon's."""
    damage: int
    type: str | None = None
    extra_dice: int = 0

    def on(self, target: str) -> Occasion:
        return Occasion(target, self.kind, self.type)

    @property
    def felt(self) -> Occasion:
        """As its target meets it."""
        return Occasion(self.attacker, self.kind, self.type)


def enemy_swing(table: QuestTable, enemy: str) -> Swing:
    attack = table.enemy_card(enemy).attack
    return Swing(enemy, "weapon", attack.damage, attack.type)


def defense(table: QuestTable, figure: str, occasion: Occasion) -> int:
    if figure in table.state.heroes:
        printed = table.level_card(figure).defense
    else:
        defenses = table.enemy_card(figure).defense
        printed = defenses.spell if occasion.attack == "spell" else defenses.weapon
    return max(0, printed + bonuses.total(table, figure, "defense", occasion))


def _printed_dice(table: QuestTable, swing: Swing) -> int:
    turn, spell = table.turn_of(swing.attacker), swing.kind == "spell"
    made = (turn.spell_attacks if spell else turn.weapon_attacks) if turn else 0
    if swing.attacker in table.state.enemies:
        row = table.enemy_card(swing.attacker).attack.dice
    else:
        level = table.level_card(swing.attacker)
        row = (level.spell_dice if spell else None) or level.weapon_dice
    return row[min(made, len(row) - 1)]


def _dice(table: QuestTable, swing: Swing, target: str) -> int:
    bonus = swing.extra_dice + bonuses.total(table, swing.attacker, "attack_dice", swing.on(target))
    return max(0, _printed_dice(table, swing) + bonus)


def _damage(table: QuestTable, swing: Swing, target: str) -> int:
    return swing.damage + bonuses.total(table, swing.attacker, "damage", swing.on(target))


def odds(table: QuestTable, swing: Swing, target: str) -> Odds:
    felt = swing.felt
    count, needed = _dice(table, swing, target), defense(table, target, felt)
    chance = dice.chance(table.box.die.faces, count, needed)
    damage = harm.taken(table, target, _damage(table, swing, target), felt)
    return Odds(
        count,
        (Band("miss", f"under {needed}", 1 - chance), Band("hit", f"{needed}+", chance)),
        f"{words.percent(chance)} to hit: {words.dice(count)} against defense {needed}, for {damage} damage",
        count - _printed_dice(table, swing),
        damage,
    )


def _throw(table: QuestTable, swing: Swing, targets: Sequence[str], kind: str) -> Roll:
    count = _dice(table, swing, targets[0])
    needs = [defense(table, target, swing.felt) for target in targets]
    bonuses.use_up(table, swing.attacker, "attack_dice", swing.on(targets[0]))
    for target in targets:
        bonuses.use_up(table, target, "defense", swing.felt)
    if turn := table.turn_of(swing.attacker):
        turn.spell_attacks += swing.kind == "spell"
        turn.weapon_attacks += swing.kind == "weapon"
    purpose = f"Attack on {words.listed(map(table.name_of, targets))}"
    roll = Roll(swing.attacker, kind, purpose, needs)
    table.throw(roll, range(count))
    return roll


def _declare(table: QuestTable, swing: Swing, target: str) -> Flow[str]:
    """The figure that the attack falls on, once its defenders have answered."""

    def prompt() -> str:
        summary = odds(table, swing, target).summary
        return f"{table.name_of(swing.attacker)} attacks {table.name_of(target)}. {summary}."

    strike = Strike(target)
    yield from respond(table, "attacked", target, swing.attacker, strike, prompt)
    return strike.target


def _settle(table: QuestTable, swing: Swing, roll: Roll, targets: Sequence[str]) -> Flow[None]:
    """All that can come between the roll and its damage."""
    attacker = swing.attacker
    yield from settle_roll(table, roll, targets)
    if roll.hits and table.present(attacker):
        bonuses.use_up(table, attacker, "damage", swing.on(targets[0]))
        yield from respond(table, "hits", attacker, moment=roll, prompt=f"{table.name_of(attacker)} has hit.")


def _announce(table: QuestTable, swing: Swing, target: str, roll: Roll, needed: int) -> bool:
    hit = roll.successes >= needed
    attacker, name = table.named(swing.attacker), table.named(target)
    table.emit(AttackResolved(attacker, name, swing.kind, roll.successes, needed, hit, swing.type))
    return hit


def _missed(table: QuestTable, attacker: str, target: str) -> Flow[None]:
    if table.is_up(attacker) and table.present(target):
        prompt = f"{table.name_of(attacker)} has missed {table.name_of(target)}."
        yield from respond(table, "missed", target, attacker, prompt=prompt)


def hero_attack(
    context: QuestContext,
    swing: Swing,
    chosen: Sequence[str],
    on_hit: Sequence[Effect],
    on_miss: Sequence[Effect],
) -> Flow[None]:
    """One roll, against each target's own defense."""
    table, hero = context.table, swing.attacker
    declared = []
    for target in chosen:
        if table.is_up(hero) and table.is_up(target):
            declared.append((yield from _declare(table, swing, target)))
    targets = [target for target in declared if table.is_up(target)]
    if not targets or not table.is_up(hero):
        return
    # Bonuses that depend on where figures stand are fixed now, as the preview showed them.
    damages = [_damage(table, swing, target) for target in targets]
    roll = _throw(table, swing, targets, swing.kind)
    yield from _settle(table, swing, roll, targets)
    for target, needed, damage in zip(targets, roll.needs, damages, strict=True):
        if not table.is_up(target):
            continue
        aimed = replace(context, target=target, space=None, successes=roll.successes)
        if _announce(table, swing, target, roll, needed):
            yield from harm.hurt(table, target, damage + roll.extra_damage, swing.felt)
            yield from run(on_hit, aimed)
        else:
            yield from run(on_miss, aimed)
            yield from _missed(table, hero, target)


def enemy_attack(table: QuestTable, enemy: str, hero: str) -> Flow[None]:
    swing = enemy_swing(table, enemy)
    hero = yield from _declare(table, swing, hero)
    if not table.is_up(enemy) or not table.is_up(hero):
        return
    table.turn.victim = hero
    damage = _damage(table, swing, hero)
    roll = _throw(table, swing, [hero], "enemy")
    yield from _settle(table, swing, roll, [hero])
    if not table.is_up(enemy):
        return
    hit = _announce(table, swing, hero, roll, roll.needs[0])
    together = []
    if hit:
        wound = partial(harm.hurt, table, hero, damage + roll.extra_damage, swing.felt)
        together.append(Happening("damage", "The attack’s damage", wound))
    if abilities := _paid_for(table, enemy, roll.skulls, hit):
        table.teach("skulls")
        table.turn.skulls += tuple(ability.name for ability in abilities)
        label = words.listed(ability.name for ability in abilities)
        together.append(Happening("skulls", label, partial(_use_skulls, table, enemy, hero, abilities)))
    yield from in_chosen_order(table, together)
    if not hit:
        yield from _missed(table, enemy, hero)


def _paid_for(table: QuestTable, enemy: str, skulls: int, hit: bool) -> list[SkullAbility]:
    paid = []
    for ability in table.enemy_card(enemy).skulls:
        if ability.cost <= skulls and ability.name not in table.turn.skulls and (hit or not ability.on_hit):
            skulls -= ability.cost
            paid.append(ability)
    return paid


def _use_skulls(table: QuestTable, enemy: str, hero: str, abilities: Sequence[SkullAbility]) -> Flow[None]:
    for ability in abilities:
        if table.is_up(enemy):
            table.emit(SkullsSpent(table.named(enemy), ability.name, ability.cost))
            yield from run(ability.do, Context(table, enemy, hero, source=ability.name))
