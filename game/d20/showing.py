"""The d20 rules' share of the view."""

from dataclasses import replace
from typing import Any

from game.core import words
from game.core.language import tr
from game.d20 import card_text, checks, hiding, monster_turns, statuses, strikes, uses
from game.d20.cards import Action, Card, Spell, StatusCard
from game.d20.items import Item
from game.d20.monsters import Ally, Monster
from game.d20.sheet import SAVES, Strike
from game.d20.sums import total
from game.d20.table import D20Table
from game.effects.context import Voice
from game.story import rounds
from game.story.showing import story_view
from game.story.view import (
    CardView,
    CombatView,
    CompanionView,
    EnemyView,
    Foe,
    HeroView,
    InitiativeCard,
    Mark,
    RollView,
    TimerView,
    View,
)

_COLOURS = {Spell: "#4b4a8f", Item: "#7a5a34", Action: "#5b6470", StatusCard: "#2f6b5c", Card: "#8a3a2e"}


def voice(table: D20Table) -> Voice:
    return card_text.reminding(table.shelf, table.voice())


def colour_of(card: Card) -> str:
    return card.colour or next(colour for kind, colour in _COLOURS.items() if isinstance(card, kind))


def card_view(table: D20Table, key: str, holder: str | None = None) -> CardView:
    card = table.card(key)
    costs = [way.actions for way in card.every_way if way.actions is not None]
    left = uses.castings_left(table, holder, key) if holder else None
    if holder and card.limit:
        left = int((holder, key) not in table.state.used)
    hero = table.state.heroes.get(holder or "")
    return CardView(
        key,
        card.name,
        card.deck,
        card.icon,
        colour_of(card),
        card_text.rules(card, voice(table)),
        card_text.gist(card, table.voice()),
        card.flavour,
        actions=min(costs, default=None),
        time=card.exploring == "time",
        limit=card.limit or "",
        uses_left=hero.count(key) if hero and isinstance(card, Item) and card.consumed else left,
        item=isinstance(card, Item),
        stowed=bool(
            hero
            and isinstance(card, Item)
            and (card.is_wielded or card.armor)
            and key not in (*hero.hands, hero.armor)
        ),
    )


def _marks(table: D20Table, figure: str) -> tuple[Mark, ...]:
    marks = {}
    for status in table.statuses(figure):
        if not (card := table.status_card(status.card)).unlisted:
            text, name = card_text.rules(card, table.voice()).rstrip("."), statuses.name_of(table, status)
            marks[name] = Mark(name, text, name, "status", -1 if card.harmful else 1, card.harmful, card.icon)
    return tuple(marks.values())


def _strike_words(table: D20Table, figure: str) -> str:
    def told(strike: Strike) -> str:
        dice = replace(strike.dice, plus=strike.dice.plus + total(strike.damage))
        return f"{strike.name} {words.signed(total(strike.attack))}, {dice} {strike.type}"

    return "; ".join(map(told, strikes.ready(table, figure)))


def _defenses(table: D20Table, figure: str, saves: bool) -> tuple[tuple[str, int], ...]:
    ac = (tr("AC"), total(checks.difficulty(table, figure, "ac")))
    rolled = (checks.build(table, figure, save, "") for save in SAVES if saves)
    return ac, *((checks.stat_name(table, each.stat), total(each.parts)) for each in rolled)


def hero_view(table: D20Table, key: str) -> HeroView:
    hero, sheet, turn = table.state.heroes[key], table.sheet(key), table.turn_of(key)
    own = (*hero.hands, *hero.prepared, *sheet.cards, *(item for item, _ in hero.items))
    cards = dict.fromkeys((*(source.key for source in table.kit(key).playable), *own))
    return HeroView(
        id=key,
        name=hero.name,
        picture=hero.picture,
        title=sheet.title,
        hp=table.hp(key),
        damage=table.damage(key),
        space=table.space_of(key) if key in table.state.squares else "",
        defenses=_defenses(table, key, saves=True),
        attack=_strike_words(table, key),
        marks=_marks(table, key),
        actions=turn.actions if turn else None,
        square=table.state.squares.get(key),
        size=table.size(key),
        blurb="",
        role="",
        colour=next((colour for card in sheet.cards if (colour := table.card(card).colour)), _COLOURS[Card]),
        skills=tuple((table.title_of("card", skill), sheet.number(skill)) for skill in sheet.ranks),
        skilled=tuple(table.title_of("card", skill) for skill, rank in sheet.ranks.items() if rank),
        aid=0,
        recover=0,
        cards=tuple(card_view(table, card, key) for card in cards),
    )


def _specials(table: D20Table, monster: Monster, known: bool) -> tuple[str, ...]:
    its = replace(voice(table), you="it")
    own = [*monster.abilities.values(), *map(table.card, dict.fromkeys((*monster.knows, *monster.spells)))]
    lines = [*card_text.lines_of(monster, its), *(card_text.defenses(monster) if known else ())]
    return (
        *map(words.sentence, lines),
        *(f"{card.name}: {card_text.rules(card, replace(its))}" for card in own),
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
            (tr("AC"), monster.ac),
            *((checks.stat_name(table, save), getattr(monster, save)) for save in SAVES),
        ),
        attack="; ".join(attacks),
        size=monster.sheet.size,
        lines=tuple(line.words(monster_turns.voice_of(table)) for line in monster.actions),
        specials=_specials(table, monster, known=True),
        flavour=monster.flavour,
        letter="",
        kind=monster.name,
    )


def _on_the_map(table: D20Table, key: str) -> EnemyView:
    creature, turn = table.state.creatures[key], table.turn_of(key)
    known = creature.friendly or creature.card in table.state.recalled
    return replace(
        monster_view(table, creature.card),
        id=key,
        name=creature.name,
        damage=table.damage(key),
        space=table.space_of(key),
        defenses=_defenses(table, key, saves=known),
        marks=_marks(table, key),
        actions=turn.actions if turn else None,
        square=table.square_of(key),
        size=table.size(key),
        specials=_specials(table, table.monster(key), known),
        letter=creature.letter,
    )


def _companion(table: D20Table, key: str) -> CompanionView:
    shown, card = (
        _on_the_map(table, key),
        table.adventure.companions.get(table.state.creatures[key].companion or ""),
    )
    shared: dict[str, Any] = {
        name: getattr(shown, name) for name in CompanionView.__dataclass_fields__ if name != "number"
    }
    lines = tuple(
        line.words(monster_turns.voice_of(table, friendly=True)) for line in table.monster(key).actions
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
        table.line,
        timers=timers,
        last_round=rounds.fight(table).last_round,
    )


def _roll(table: D20Table) -> RollView | None:
    if not (roll := table.roll) or roll.degree is None:
        return None
    good = roll.degree.succeeded != table.is_enemy(roll.roller.id)
    verdict = words.capital(roll.degree.words(roll.is_attack))
    return RollView(
        roll.roller.id,
        roll.purpose,
        tuple(map(str, roll.faces)),
        0,
        verdict,
        good,
        total(roll.parts),
        explanation=roll.text,
    )


def d20_view(table: D20Table) -> View:
    return replace(
        story_view(table),
        rules=table.rules.id,
        heroes=tuple(hero_view(table, key) for key in table.hero_ids()),
        companions=tuple(_companion(table, key) for key in table.companion_ids()),
        enemies=tuple(
            _on_the_map(table, key) for key in table.enemy_ids() if not hiding.is_unknown(table, key)
        ),
        combat=_combat(table),
        roll=_roll(table),
    )


def bestiary(table: D20Table) -> list[Foe]:
    monsters = sorted(table.shelf.monsters.items(), key=lambda each: each[1].level)
    return [Foe(key, each.name, each.level, each.hp, each.picture or "unknown") for key, each in monsters]
