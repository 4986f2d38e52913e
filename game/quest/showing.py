"""The Quest game's share of the view."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from game.core import language, words
from game.core.language import tr
from game.quest import attacks, bonus_text, bonuses, card_text, combat, hero_turns, movement, plays, skills
from game.quest.abilities import SKILLS
from game.quest.bonuses import Occasion
from game.quest.box import QuestBox
from game.quest.cards import Card, ClassCard, Item
from game.quest.dice import Roll, worth
from game.quest.enemies import EnemyAttack
from game.quest.party import showing as party
from game.quest.state import Enemy, Status
from game.quest.table import ENEMY_CARDS, QuestTable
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
    Page,
    RollView,
    Route,
    TimerView,
    TokenView,
    View,
)

_COLOURS = {
    "weapon": "#8a2f2a",
    "armor": "#3d5a80",
    "ancestry": "#5d5140",
    "tool": "#6b5a2a",
    "relic": "#5a3a78",
    "story": "#24606a",
}
_ITEM_COLOUR = "#2f6b45"


def quest_view(table: QuestTable) -> View:
    state = table.state
    return replace(
        story_view(table),
        page=_page(table, table.page) if table.page else None,
        heroes=tuple(_hero(table, hero) for hero in state.heroes),
        reserves=party.reserves(table, _hero) if state.phase == "muster" and not state.making else (),
        making=party.making_view(table, state.making, _hero) if state.making else None,
        bestiary=tuple(bestiary(table)) if state.phase == "skirmish" else (),
        companions=tuple(_companion(table, each) for each in state.companions),
        enemies=tuple(_enemy(table, enemy) for enemy in state.enemies),
        tokens=tuple(_token(table, space, key) for space, key in state.tokens),
        combat=_combat(table) if state.combat and table.in_combat else None,
        roll=_roll(table.roll) if table.roll else None,
    )


def bestiary(table: QuestTable) -> list[Foe]:
    foes = (
        Foe(key, card.name, card.level, card.hp, card.picture or "unknown")
        for key, card in table.box.enemies.items()
    )
    return sorted(foes, key=lambda foe: foe.level)


def enemy_view(table: QuestTable, card: str) -> EnemyView:
    state = table.state.copy()
    state.enemies, state.statuses, state.tokens, state.damage = {card: Enemy(card, "A", "")}, (), (), {}
    state.heroes, state.companions, state.spaces = {}, {}, {card: next(iter(table.board.spaces))}
    view = _enemy(type(table)(table.box, state), card)
    return replace(view, name=view.kind, space="")


def _page(table: QuestTable, page: Page) -> Page:
    """What befalls the whole party, or all but one of it, is told in one line."""
    names = [table.name_of(hero) for hero in table.hero_ids()]
    left, told = list(page.outcomes), []
    while left:
        fate = _fate(left[0], names)
        sharing = [name for name in names if fate and name + fate in left]
        spared = [name for name in names if name not in sharing]
        if len(sharing) < 3 or len(spared) > 1:
            told.append(left.pop(0))
            continue
        for name in sharing:
            left.remove(name + fate)
        told.append(
            tr("Everyone but {spared}{fate}", spared=spared[0], fate=fate)
            if spared
            else tr("Each hero{fate}", fate=fate)
        )
    return replace(page, outcomes=tuple(told))


def _fate(outcome: str, names: Sequence[str]) -> str:
    """What follows the hero's name, if it begins with one."""
    return next((outcome[len(name) :] for name in names if outcome.startswith((f"{name} ", f"{name}:"))), "")


def card_view(table: QuestTable, key: str, stowed: bool = False) -> CardView:
    return replace(_printed(table, key, table.level), uses_left=table.uses_left(key), stowed=stowed)


def card_colour(box: QuestBox, card: Card) -> str:
    own = box.classes[card.hero_class].colour if isinstance(card, ClassCard) else _COLOURS.get(card.kind)
    return card.colour or own or _ITEM_COLOUR


@lru_cache(maxsize=512)
def _printed(table: QuestTable, key: str, level: int) -> CardView:
    """A view is taken after every event, and wording four large hands would be half of its cost."""
    card = table.box.cards[key]
    return CardView(
        id=key,
        name=card.name,
        kind=card.kind,
        icon=card.icon,
        colour=card_colour(table.box, card),
        text=card_text.rules(card, table.voice()),
        gist=card_text.gist(card, table.voice()),
        flavour=card.flavour,
        actions=plays.action_cost(card),
        time=card.time,
        limit=card_text.limit(card, level),
        item=isinstance(card, Item),
    )


def _marks(table: QuestTable, figure: str) -> tuple[Mark, ...]:
    return tuple(_mark(table, status) for status in table.state.statuses if status.figure == figure)


def _mark(table: QuestTable, status: Status) -> Mark:
    card = table.box.statuses[status.card] if status.card else None
    return Mark(
        status.name,
        bonuses.status_words(table, status),
        card.name if card else words.capital(bonus_text.gist(status.stat, status.amount)),
        status.stat,
        status.amount,
        status.harmful,
        card.icon if card else None,
    )


def _actions(table: QuestTable, figure: str) -> int | None:
    turn = table.turn_of(figure)
    return turn.actions if turn and table.in_combat else None


def _row(dice: tuple[int, ...]) -> str:
    return " / ".join(map(str, dice))


def _hero(table: QuestTable, hero: str) -> HeroView:
    sheet, level = table.state.heroes[hero], table.level_card(hero)
    hero_class, premade = table.box.classes[sheet.hero_class], table.box.heroes.get(hero)
    stowed = [card_view(table, item, stowed=True) for item in sheet.items if table.is_stowed(hero, item)]
    spell = tr(", spell {spell_dice}", spell_dice=_row(level.spell_dice)) if level.spell_dice else ""
    return HeroView(
        id=hero,
        name=sheet.name,
        picture=sheet.picture,
        title=f"{hero_class.name} {sheet.level}",
        hp=level.hp,
        damage=table.damage(hero),
        space=table.state.spaces.get(hero, ""),
        defenses=((tr("Defense"), attacks.defense(table, hero, Occasion(attack="weapon"))),),
        attack=tr("Weapon {weapon_dice}{spell}", weapon_dice=_row(level.weapon_dice), spell=spell),
        marks=_marks(table, hero),
        actions=_actions(table, hero),
        blurb=premade.text if premade and premade.name == sheet.name else "",
        role=hero_class.text,
        colour=hero_class.colour,
        skills=tuple((skills.skill_name(skill), skills.skill_dice(table, hero, skill)) for skill in SKILLS),
        skilled=tuple(skills.skill_name(skill) for skill in SKILLS if bonuses.is_skilled(table, hero, skill)),
        aid=hero_turns.aid(table, hero),
        recover=hero_turns.recovery(table, hero),
        cards=(*(card_view(table, key) for key, _ in table.hand(hero)), *stowed),
    )


def _enemy(table: QuestTable, enemy: str) -> EnemyView:
    card, record, voice = table.enemy_card(enemy), table.state.enemies[enemy], combat.enemy_voice(table)
    phase = f" · {card.phases[record.phase - 1].name}" if record.phase else ""
    return EnemyView(
        id=enemy,
        name=table.name_of(enemy),
        picture=card.picture or "unknown",
        title=tr("Level {level} {type}{phase}", level=card.level, type=words.spoken(card.type), phase=phase),
        hp=card.hp,
        damage=table.damage(enemy),
        space=table.space_of(enemy),
        defenses=tuple(
            (name, attacks.defense(table, enemy, Occasion(attack=kind)))
            for kind, name in (("weapon", tr("Weapon")), ("spell", tr("Spell")))
        ),
        attack=_attack(card.attack),
        marks=_marks(table, enemy),
        actions=_actions(table, enemy),
        letter=record.mark,
        kind=card.name,
        lines=tuple(line.words(replace(voice)) for line in card.actions),
        skulls=tuple((ability.cost, card_text.skull(ability, voice)) for ability in card.skulls),
        specials=(
            *(card_text.special(special, voice) for special in card.specials),
            *card_text.next_phase(card, record.phase, voice),
        ),
        flavour=card.flavour,
    )


def _companion(table: QuestTable, companion: str) -> CompanionView:
    card, voice = table.companion_card(companion), combat.voice_of(table, companion)
    return CompanionView(
        id=companion,
        name=table.name_of(companion),
        picture=card.picture or "unknown",
        title=tr("Companion"),
        hp=card.hp,
        damage=table.damage(companion),
        space=table.space_of(companion),
        defenses=((tr("Defense"), attacks.defense(table, companion, Occasion(attack="weapon"))),),
        attack=_attack(card.attack) if card.attack else tr("Does not fight"),
        marks=_marks(table, companion),
        actions=_actions(table, companion),
        number=table.state.companions[companion].number,
        lines=tuple(line.words(replace(voice)) for line in card.actions),
        specials=tuple(f"{each.name}: {card_text.passive(each, voice)}" for each in card.specials),
        flavour=card.flavour,
    )


def _attack(attack: EnemyAttack) -> str:
    kind = attack.type or tr("damage")
    return tr("Dice {dice} · {damage} {kind}", dice=_row(attack.dice), damage=attack.damage, kind=kind)


def _token(table: QuestTable, space: str, key: str) -> TokenView:
    token = table.box.tokens[key]
    return TokenView(key, space, token.name, token.icon, token.colour, card_text.token(token, table.voice()))


def _combat(table: QuestTable) -> CombatView:
    fight, figures = table.combat, table.figure_ids()
    row = tuple(
        InitiativeCard(
            card,
            tr("Enemies") if card in ENEMY_CARDS else table.name_of(card),
            tuple(figure for figure in figures if table.initiative_card(figure) == card),
            of_enemies=card in ENEMY_CARDS,
            played=card in fight.played and card != fight.card,
        )
        for card in fight.row
    )
    turn = table.state.turn
    routes = _routes(table, turn.figure, turn.actions) if turn and turn.figure in table.state.heroes else ()
    acting, last = turn.figure if turn else None, rounds.fight(table).last_round
    return CombatView(fight.round, row, fight.card, acting, table.line, routes, _timers(table), last)


def _timers(table: QuestTable) -> tuple[TimerView, ...]:
    """The last round counts down too, unless a timer already does so for it."""
    due = [(timer.round, timer.warning or "") for timer in rounds.warnings(table, table.combat.round)]
    if (last := rounds.fight(table).last_round) and last not in dict(due):
        due.append((last, tr("The combat ends")))
    return tuple(TimerView(number, text, number - max(1, table.combat.round) + 1) for number, text in due)


def _routes(table: QuestTable, hero: str, actions: int) -> tuple[Route, ...]:
    """A route may end in a space whose tokens do something to a figure, but never crosses one."""
    start = table.space_of(hero)
    best, frontier = {start: Route((), 0)}, [start]
    while frontier:
        here = frontier.pop(0)
        for space in table.board.adjacent(here):
            cost = best[here].cost + movement.cost(table, space)
            if cost < (best[space].cost if space in best else actions + 1):
                best[space] = Route((*best[here].spaces, space), cost)
                if not any(token.on_entering or token.triggers for _, token in table.tokens_in(space)):
                    frontier.append(space)
    return tuple(route for route in best.values() if route.spaces)


def _roll(roll: Roll) -> RollView:
    if roll.kind != "skill":
        defense = min(roll.needs)
        verdict = (
            tr("a hit against defense {defense}", defense=defense)
            if roll.hits
            else tr("a miss against defense {defense}", defense=defense)
        )
    elif roll.falls_short:
        verdict = tr("{shortfall} short of a better result", shortfall=roll.shortfall)
    else:
        verdict = tr("the best result")
    return RollView(
        roller=roll.roller,
        purpose=roll.purpose,
        faces=tuple(roll.faces),
        stars=roll.stars,
        verdict=f"{language.successes(roll.successes)}: {verdict}",
        good=(roll.hits or not roll.needs) != (roll.kind == "enemy"),
        bonus=roll.extra,
        star_worth=roll.star_successes,
        explanation=_explanation(roll),
    )


def _explanation(roll: Roll) -> str:
    parts = [tr("{faces} rolled", faces=sum(map(worth, roll.faces)))]
    if from_stars := roll.stars * roll.star_successes:
        parts.append(tr("+ {from_stars} from stars", from_stars=from_stars))
    if roll.extra:
        parts.append(
            tr("+ {extra} bonus", extra=roll.extra)
            if roll.extra > 0
            else tr("− {value} penalty", value=-roll.extra)
        )
    total = language.successes(roll.successes)
    if roll.kind == "enemy":
        star, skull = tr("does nothing for an enemy"), tr("pays for the skull abilities on its card")
    else:
        star = tr("is no success, but can be spent on a star ability")
        skull = (
            tr("is no success, and some challenges punish it")
            if roll.kind == "skill"
            else tr("is no success")
        )
    if roll.star_successes:
        star = tr(
            "counts as {successes} here, unless it is spent",
            successes=language.successes(roll.star_successes),
        )
    heading = f"{' '.join(parts)} = {total}" if len(parts) > 1 else total
    return tr(
        "{heading}\nA number is that many successes.\nA star {star}.\nA skull {skull}.",
        heading=heading,
        star=star,
        skull=skull,
    )
