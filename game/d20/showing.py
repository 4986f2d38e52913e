"""The d20 rules' share of the view."""

from dataclasses import replace
from typing import Any, TypeVar

from game.core import language, words
from game.core.language import tr
from game.d20 import (
    card_text,
    checks,
    hand_view,
    hiding,
    map_view,
    monster_turns,
    named,
    statuses,
    strikes,
    triggers,
)
from game.d20.cards import Card
from game.d20.monsters import Ally, Monster
from game.d20.sheet import SAVES, Strike
from game.d20.state import XP_A_LEVEL
from game.d20.sums import explain, total
from game.d20.table import D20Table
from game.story import rounds
from game.story.grid_view import CheckView, Flank, Posture
from game.story.showing import story_view
from game.story.view import (
    CombatView,
    CompanionView,
    EnemyView,
    FigureView,
    Foe,
    HeroView,
    InitiativeCard,
    Mark,
    RollView,
    TimerView,
    View,
)

Shown = TypeVar("Shown", bound=FigureView)

_POSTURES: tuple[tuple[str, Posture], ...] = (
    (named.DEAD, "dead"),
    (named.DYING, "dying"),
    (named.PRONE, "prone"),
)


def _bearing(table: D20Table, figure: str) -> dict[str, Any]:
    """What every figure's view says of how it stands."""
    turn, placed = table.turn_of(figure), figure in table.state.squares
    return {
        "damage": table.damage(figure),
        "counts_wounds": table.rules.counts_wounds,
        "space": table.space_of(figure) if placed else "",
        "marks": _marks(table, figure),
        "actions": turn.actions if turn else None,
        "square": table.state.squares.get(figure),
        "size": table.size(figure),
        "posture": next((posture for key, posture in _POSTURES if table.has(figure, key)), "upright"),
        "facing": table.state.facings.get(figure) if table.rules.facing and table.in_combat else None,
        "reaction": triggers.can_react(table, figure) if table.in_combat else None,
    }


def _marks(table: D20Table, figure: str) -> tuple[Mark, ...]:
    marks = {}
    for status in table.statuses(figure):
        if not (card := table.status_card(status.card)).unlisted:
            text, name = card_text.rules(card, table.voice()).rstrip("."), statuses.name_of(table, status)
            stat = "hidden" if status.card == named.HIDDEN else "status"
            marks[name] = Mark(name, text, name, stat, -1 if card.harmful else 1, card.harmful, card.icon)
    return tuple(marks.values())


def _strike_words(table: D20Table, figure: str) -> str:
    def told(strike: Strike) -> str:
        dice = replace(strike.dice, plus=strike.dice.plus + total(strike.damage))
        return f"{strike.name} {words.signed(total(strike.attack))}, {dice} {strike.type}"

    return "; ".join(map(told, strikes.ready(table, figure)))


def _defenses(table: D20Table, figure: str, saves: bool) -> tuple[tuple[str, int], ...]:
    ac = (checks.stat_name(table, "ac"), total(checks.difficulty(table, figure, "ac")))
    rolled = (checks.build(table, figure, save, "") for save in SAVES if saves)
    return ac, *((checks.stat_name(table, each.stat), total(each.parts)) for each in rolled)


def hero_view(table: D20Table, key: str) -> HeroView:
    hero, sheet = table.state.heroes[key], table.sheet(key)
    cards = hand_view.cards_of(table, key)
    return HeroView(
        id=key,
        name=hero.name,
        picture=hero.picture,
        title=sheet.title,
        hp=table.hp(key),
        defenses=_defenses(table, key, saves=True),
        attack=_strike_words(table, key),
        blurb="",
        role="",
        colour=next(
            (colour for card in sheet.cards if (colour := table.card(card).colour)), hand_view.COLOURS[Card]
        ),
        skills=tuple((table.title_of("card", skill), sheet.number(skill)) for skill in sheet.ranks),
        skilled=tuple(table.title_of("card", skill) for skill, rank in sheet.ranks.items() if rank),
        aid=0,
        recover=0,
        cards=cards,
        drawers=hand_view.drawers(table, key, cards),
        strikes=hand_view.strike_views(table, key) if table.in_combat else (),
        turn_actions=table.rules.turns.actions,
        xp=(hero.xp, XP_A_LEVEL),
        **_bearing(table, key),
    )


def _specials(table: D20Table, monster: Monster, known: bool) -> tuple[str, ...]:
    its = monster_turns.voice_of(table, monster)
    own = [*monster.abilities.values(), *map(table.card, monster.knows)]
    lines = [*card_text.lines_of(monster, its), *(card_text.defenses(monster) if known else ())]
    return (
        *table.rules.defending.besides(monster.sheet),
        *map(words.sentence, lines),
        *(f"{card.name}: {card_text.rules(card, replace(its))}" for card in own),
        *(
            f"{card.name}: {words.sentence(card_text.gist(card, its))}"
            for card in map(table.card, dict.fromkeys(monster.spells))
        ),
    )


def monster_view(table: D20Table, key: str) -> EnemyView:
    """Off the map, and with nothing held back."""
    monster = table.shelf.monsters[key]
    attacks = (
        f"{each.name} {words.signed(each.bonus)}, {each.damage} {each.type}"
        for each in monster.strikes.values()
    )
    return EnemyView(
        id=key,
        name=monster.name,
        picture=monster.picture or "unknown",
        title=monster.sheet.title,
        hp=monster.hp,
        damage=0,
        space="",
        defenses=(
            (checks.stat_name(table, "ac"), monster.ac),
            *((checks.stat_name(table, save), getattr(monster, save)) for save in SAVES),
        ),
        attack="; ".join(attacks),
        size=monster.sheet.size,
        lines=tuple(line.words(monster_turns.voice_of(table, monster)) for line in monster.actions),
        specials=_specials(table, monster, known=True),
        flavour=monster.flavour,
        letter="",
        kind=monster.name,
    )


def _on_the_map(table: D20Table, key: str) -> EnemyView:
    creature = table.state.creatures[key]
    known = creature.friendly or creature.card in table.state.recalled
    shown = replace(
        monster_view(table, creature.card),
        id=key,
        name=creature.name,
        defenses=_defenses(table, key, saves=known),
        specials=_specials(table, table.monster(key), known),
        letter=creature.letter,
        **_bearing(table, key),
    )
    if creature.friendly or not map_view.is_unseen(table, key):
        return shown
    return replace(
        shown, unseen=True, picture="unknown", flavour=tr("It can be heard, but not seen."), facing=None
    )


def _flanked(figure: Shown, flanks: tuple[Flank, ...], table: D20Table) -> Shown:
    by = dict.fromkeys(each for flank in flanks if flank.target == figure.id for each in flank.by)
    if not by:
        return figure
    text = tr(
        "{exposed} to the melee attacks of {foes}",
        exposed=table.card(named.FLAT_FOOTED).name,
        foes=language.listed(map(table.name_of, by)),
    )
    mark = Mark(tr("Flanked"), text, tr("Flanked"), "status", -1, True, "double-team")
    return replace(figure, marks=(*figure.marks, mark))


def _companion(table: D20Table, key: str) -> CompanionView:
    shown, card = (
        _on_the_map(table, key),
        table.adventure.companions.get(table.state.creatures[key].companion or ""),
    )
    shared: dict[str, Any] = {
        name: getattr(shown, name) for name in CompanionView.__dataclass_fields__ if name != "number"
    }
    lines = tuple(
        line.words(monster_turns.voice_of(table, table.monster(key), friendly=True))
        for line in table.monster(key).actions
    )
    picture = card.picture if isinstance(card, Ally) and card.picture else shown.picture
    shared.update(lines=lines, picture=picture)
    return CompanionView(**shared, number=None)


def _combat(table: D20Table) -> CombatView | None:
    if not (combat := table.state.combat):
        return None
    turn = table.state.turn
    acting = turn.figure if turn and not hiding.is_unknown(table, turn.figure) else None
    row = tuple(
        InitiativeCard(
            key, table.name_of(key), (key,), table.is_enemy(key), key in combat.played and key != acting
        )
        for key in combat.order
        if not hiding.is_unknown(table, key)
    )
    timers = tuple(
        TimerView(timer.round, timer.warning or "", timer.round - max(1, combat.round) + 1)
        for timer in rounds.warnings(table, combat.round)
    )
    return CombatView(
        combat.round,
        row,
        acting,
        acting,
        table.line if acting else None,
        timers=timers,
        last_round=rounds.fight(table).last_round,
    )


def _roll(table: D20Table) -> RollView | None:
    if not (roll := table.roll) or roll.degree is None or hiding.gives_away(table, roll):
        return None
    good = roll.degree.succeeded != table.is_enemy(roll.roller.id)
    verdict = words.capital(roll.degree.words(roll.is_attack))
    return RollView(
        roll.roller.id,
        tr("{purpose} on {target}", purpose=roll.purpose, target=roll.target)
        if roll.target
        else roll.purpose,
        tuple(map(str, roll.faces)),
        0,
        verdict,
        good,
        total(roll.parts),
        explanation=roll.text,
        check=CheckView(
            roll.natural,
            roll.result,
            roll.defense,
            total(roll.against),
            roll.degree,
            explain(roll.parts),
        ),
    )


def d20_view(table: D20Table) -> View:
    grid = map_view.grid_view(table)
    enemies = (_on_the_map(table, key) for key in table.enemy_ids() if not hiding.is_unknown(table, key))
    return replace(
        story_view(table),
        rules=table.rules.id,
        heroes=tuple(_flanked(hero_view(table, key), grid.flanks, table) for key in table.hero_ids()),
        companions=tuple(
            _flanked(_companion(table, key), grid.flanks, table) for key in table.companion_ids()
        ),
        enemies=tuple(_flanked(enemy, grid.flanks, table) for enemy in enemies),
        grid=grid,
        combat=_combat(table),
        roll=_roll(table),
        bestiary=tuple(bestiary(table)) if table.state.phase == "skirmish" else (),
    )


def bestiary(table: D20Table) -> list[Foe]:
    monsters = sorted(table.shelf.monsters.items(), key=lambda each: each[1].level)
    return [Foe(key, each.name, each.level, each.hp, each.picture or "unknown") for key, each in monsters]
