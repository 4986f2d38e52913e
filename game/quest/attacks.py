"""An attack from its dice to its damage, for heroes and for enemies. Previews use the same numbers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core import language, words
from game.core.decisions import Band, Flow, Odds
from game.core.language import tr
from game.core.records import record
from game.effects.context import Context
from game.effects.effect import Effect, run
from game.quest import bonuses, dice, harm
from game.quest.bonuses import Occasion
from game.quest.dice import Roll
from game.quest.enemies import SkullAbility
from game.quest.events import AttackResolved, SkullsSpent
from game.quest.ordering import Happening, in_chosen_order
from game.quest.stars import settle_roll
from game.quest.table import QuestTable
from game.quest.triggers import QuestContext, Strike, respond
from game.story.state import Difficulty

HANDICAPS: dict[Difficulty, tuple[int, int]] = {"gentle": (1, -2), "rulebook": (0, 0), "grim": (0, 1)}
"""The dice that each difficulty adds to an attack of the heroes' side, and to an enemy's."""


@record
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
    """Or a companion's."""
    attack = table.card_of(enemy).attack
    assert attack
    return Swing(enemy, "weapon", attack.damage, attack.type)


def number(table: QuestTable, figure: str) -> int:
    """Which attack of its turn a figure is making, or would make now."""
    turn, roll = table.turn_of(figure), table.roll
    if turn is None:
        return 1
    under_way = roll is not None and roll.roller == figure and roll.kind != "skill" and not roll.resolved
    return turn.weapon_attacks + turn.spell_attacks + (not under_way)


def defense(table: QuestTable, figure: str, occasion: Occasion) -> int:
    if figure in table.state.heroes:
        printed = table.level_card(figure).defense
    elif figure in table.state.companions:
        printed = table.companion_card(figure).defense
    else:
        defenses = table.enemy_card(figure).defense
        printed = defenses.spell if occasion.attack == "spell" else defenses.weapon
    return max(0, printed + bonuses.total(table, figure, "defense", occasion))


def _printed_dice(table: QuestTable, swing: Swing) -> int:
    turn, spell = table.turn_of(swing.attacker), swing.kind == "spell"
    made = (turn.spell_attacks if spell else turn.weapon_attacks) if turn else 0
    if swing.attacker not in table.state.heroes:
        attack = table.card_of(swing.attacker).attack
        row = attack.dice if attack else (0,)
    else:
        level = table.level_card(swing.attacker)
        row = (level.spell_dice if spell else None) or level.weapon_dice
    return row[min(made, len(row) - 1)]


def _dice(table: QuestTable, swing: Swing, target: str) -> int:
    bonus = swing.extra_dice + bonuses.total(table, swing.attacker, "attack_dice", swing.on(target))
    for_heroes, for_enemies = HANDICAPS[table.state.options.difficulty]
    bonus += for_enemies if table.is_enemy(swing.attacker) else for_heroes
    return max(0, _printed_dice(table, swing) + bonus)


def _damage(table: QuestTable, swing: Swing, target: str) -> int:
    return swing.damage + bonuses.total(table, swing.attacker, "damage", swing.on(target))


def odds(table: QuestTable, swing: Swing, target: str) -> Odds:
    felt = swing.felt
    count, needed = _dice(table, swing, target), defense(table, target, felt)
    chance = dice.chance(table.box.die.faces, count, needed)
    damage = harm.taken(table, target, _damage(table, swing, target), felt)
    soaked = min(damage, bonuses.total(table, target, "shield", felt))
    shield = tr(" (a shield soaks {soaked})", soaked=soaked) if soaked else ""
    return Odds(
        count,
        (Band("miss", tr("under {needed}", needed=needed), 1 - chance), Band("hit", f"{needed}+", chance)),
        tr(
            "{percent} to hit: {dice} against defense {needed}, for {damage} damage{shield}",
            percent=words.percent(chance),
            dice=language.dice(count),
            needed=needed,
            damage=damage,
            shield=shield,
        ),
        count - _printed_dice(table, swing),
        damage,
    )


def _throw(table: QuestTable, swing: Swing, targets: Sequence[str], kind: str) -> Flow[Roll]:
    count = _dice(table, swing, targets[0])
    needs = [defense(table, target, swing.felt) for target in targets]
    bonuses.use_up(table, swing.attacker, "attack_dice", swing.on(targets[0]))
    bonuses.use_up(table, swing.attacker, "hidden")
    if swing.kind == "weapon":
        bonuses.use_up(table, swing.attacker, "range", bonuses.WITH_A_WEAPON)
    for target in targets:
        bonuses.use_up(table, target, "defense", swing.felt)
        bonuses.use_up(table, target, "taunt")
    if turn := table.turn_of(swing.attacker):
        turn.spell_attacks += swing.kind == "spell"
        turn.weapon_attacks += swing.kind == "weapon"
    purpose = tr("Attack on {targets}", targets=_named(table, targets))
    roll = Roll(swing.attacker, kind, purpose, needs)
    yield from table.throw(roll, range(count))
    return roll


def _declare(table: QuestTable, swing: Swing, target: str) -> Flow[str]:
    """The figure that the attack falls on, once its defenders have answered."""

    def prompt() -> str:
        summary = odds(table, swing, target).summary
        return tr(
            "{attacker} attacks {target}. {summary}.",
            attacker=table.name_of(swing.attacker),
            target=table.name_of(target),
            summary=summary,
        )

    strike = Strike(target)
    yield from respond(table, "attacked", target, swing.attacker, strike, prompt)
    return strike.target


def _named(table: QuestTable, targets: Sequence[str]) -> str:
    """A crowd is counted, so that the question still fits on its line."""
    return (
        language.listed(map(table.name_of, targets))
        if len(targets) <= 2
        else tr("{count} targets", count=len(targets))
    )


def _settle(table: QuestTable, swing: Swing, roll: Roll, targets: Sequence[str]) -> Flow[None]:
    """All that can come between the roll and its damage."""
    attacker = swing.attacker
    prompt = tr(
        "{attacker} has {successes} against {targets}.",
        attacker=table.name_of(attacker),
        successes=language.successes(roll.successes),
        targets=_named(table, targets),
    )
    yield from respond(table, "rolled-against", targets, attacker, roll, prompt)
    yield from settle_roll(table, roll, targets)
    if (struck := _first_hit(roll, targets)) and table.present(attacker):
        bonuses.use_up(table, attacker, "damage", swing.on(targets[0]))
        prompt = tr("{attacker} has hit.", attacker=table.name_of(attacker))
        yield from respond(table, "hits", attacker, attacker, roll, prompt, target=struck)


def _first_hit(roll: Roll, targets: Sequence[str]) -> str | None:
    return next(
        (each for each, needed in zip(targets, roll.needs, strict=True) if roll.successes >= needed), None
    )


def _announce(table: QuestTable, swing: Swing, target: str, roll: Roll, needed: int) -> bool:
    hit = roll.successes >= needed
    if target in table.state.enemies and table.state.enemies[target].attacker != swing.attacker:
        table.change_enemy(target, attacker=swing.attacker)
    attacker, name = table.named(swing.attacker), table.named(target)
    table.emit(AttackResolved(attacker, name, swing.kind, roll.successes, needed, hit, swing.type))
    return hit


def _missed(table: QuestTable, attacker: str, target: str) -> Flow[None]:
    if table.is_up(attacker) and table.present(target):
        prompt = tr(
            "{attacker} has missed {target}.", attacker=table.name_of(attacker), target=table.name_of(target)
        )
        yield from respond(table, "missed", target, attacker, prompt=prompt)


def attack(
    context: QuestContext,
    swing: Swing,
    chosen: Sequence[str],
    on_hit: Sequence[Effect] = (),
    on_miss: Sequence[Effect] = (),
) -> Flow[None]:
    """One roll, against each target's own defense."""
    table, attacker = context.table, swing.attacker
    declared = []
    for target in chosen:
        if table.is_up(attacker) and table.is_up(target):
            declared.append((yield from _declare(table, swing, target)))
    targets = [target for target in declared if table.is_up(target)]
    if not targets or not table.is_up(attacker):
        return
    by_enemy = attacker in table.state.enemies
    if by_enemy and len(targets) == 1 and (turn := table.turn_of(attacker)):
        turn.victim = targets[0]
    # Bonuses that depend on where figures stand are fixed now, as the preview showed them.
    damages = [_damage(table, swing, target) for target in targets]
    roll = yield from _throw(table, swing, targets, "enemy" if by_enemy else swing.kind)
    yield from _settle(table, swing, roll, targets)
    skulls_fall_on = _first_hit(roll, targets) or targets[0]
    for target, needed, damage in zip(targets, roll.needs, damages, strict=True):
        if not table.is_up(target) or (attacker not in table.state.heroes and not table.is_up(attacker)):
            continue
        hit = _announce(table, swing, target, roll, needed)
        wound = partial(harm.hurt, table, target, damage + roll.extra_damage, swing.felt)
        together = [Happening("damage", tr("The attack’s damage"), wound)] * hit
        if by_enemy and target == skulls_fall_on:
            together += _spend_skulls(table, roll, target)
        yield from in_chosen_order(table, together)
        if effects := on_hit if hit else on_miss:
            yield from run(effects, replace(context, target=target, space=None, successes=roll.successes))
        if not hit:
            yield from _missed(table, attacker, target)
    roll.resolved = True


def paid_for(table: QuestTable, roll: Roll) -> list[SkullAbility]:
    """What an enemy's skulls would buy. Out of its turn they buy nothing."""
    turn = table.turn_of(roll.roller)
    if turn is None or roll.roller not in table.state.enemies:
        return []
    paid, skulls = [], roll.skulls
    for ability in table.enemy_card(roll.roller).skulls:
        if ability.cost <= skulls and ability.name not in turn.skulls and (roll.hits or not ability.on_hit):
            skulls -= ability.cost
            paid.append(ability)
    return paid


def _spend_skulls(table: QuestTable, roll: Roll, hero: str) -> list[Happening]:
    if not (abilities := paid_for(table, roll)):
        return []
    table.teach("skulls")
    table.turn.skulls += tuple(ability.name for ability in abilities)
    label = language.listed(ability.name for ability in abilities)
    return [Happening("skulls", label, partial(_use_skulls, table, roll.roller, hero, abilities))]


def _use_skulls(table: QuestTable, enemy: str, hero: str, abilities: Sequence[SkullAbility]) -> Flow[None]:
    for ability in abilities:
        if table.is_up(enemy):
            table.emit(SkullsSpent(table.named(enemy), ability.name, ability.cost))
            yield from run(ability.do, Context(table, enemy, hero, source=ability.name))
