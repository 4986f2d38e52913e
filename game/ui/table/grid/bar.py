"""The action bar: a hero's many cards, one drawer at a time."""

from dataclasses import replace
from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD
from game.art.table import glyphs
from game.core import language, words
from game.core.decisions import Option
from game.core.language import later, tr
from game.story.grid_view import StrikeView
from game.story.view import CardView, HeroView
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, box, grid
from game.ui.kit.style import STRONG
from game.ui.table import hand
from game.ui.table.hand import Held
from game.ui.table.layout import Layout
from game.ui.table.play import Play

_TABS = {
    "main": (later("Fight"), "crossed-swords", pg.K_f),
    "spells": (later("Spells"), "fairy-wand", pg.K_g),
    "skills": (later("Skills"), "light-bulb", pg.K_k),
    "moves": (later("Move"), "shoe-prints", pg.K_m),
    "items": (later("Items"), "potion", pg.K_j),
    "passive": (later("Traits"), "book", pg.K_y),
}
_HANDLING = {
    "draw": later("Draw"),
    "stow": later("Put away"),
    "drop": later("Drop"),
    "pick-up": later("Pick up"),
    "reload": later("Reload"),
}
_PRESSING = ("pick-up", "reload")
_TAB, _SLIM_TAB, _TILE = 112, 56, 190
_GREY, _STEEL = "#55505c", "#8a3a2e"


def draw(frame: Frame, layout: Layout, play: Play, hero: HeroView) -> None:
    room = hand.beside_owner(frame, layout.strip, play, hero)
    drawers = {
        drawer.id: held
        for drawer in hero.drawers
        if (held := _contents(play, hero, drawer.id, drawer.cards)) or (drawer.id == "items" and hero.strikes)
    }
    first = "spells" if play.view.combat and "spells" in drawers else next(iter(drawers), "")
    opened = play.drawers.get(hero.id, "")
    opened = opened if opened in drawers else first
    tabs = box(2 * (_SLIM_TAB if frame.snug else _TAB) + 4, room.height, topleft=room.topleft)
    for key, rect in zip(drawers, grid(tabs, len(_TABS), 3, tabs.size, 4), strict=False):
        _tab(frame, rect, play, hero, key, key == opened)
    room = pg.FRect(tabs.right + 10, room.top, room.right - tabs.right - 10, room.height)
    held = next((each for key, each in drawers.items() if key == opened), [])
    picked = next((_strike_id(each) for each in hero.strikes if _is_picked(play, each)), play.card)
    hand.spread(
        frame, room, _leaf(play, held, 3 * int(room.width // _TILE)), (), picked, layout.side.midbottom
    )


def _tab(frame: Frame, rect: pg.FRect, play: Play, hero: HeroView, key: str, opened: bool) -> None:
    name, icon, shortcut = _TABS[key]
    name = tr("Turn") if key == "main" and not play.view.combat else tr(name)
    bare = frame.snug or frame.width(name, STRONG) > rect.width - 44
    action = partial(play.open_drawer, hero.id, key)
    widgets.button(
        frame,
        f"drawer:{key}",
        rect,
        "",
        action,
        "primary" if opened else "plain",
        tip=name * bare,
        keys=(shortcut,),
    )
    sign = glyphs.flat_icon(icon, frame.px(30 if bare else 24), GOLD if opened else CREAM)
    frame.put(sign, rect.center if bare else (rect.left + 22, rect.centery))
    if not bare:
        frame.text(name, STRONG, (rect.left + 40, rect.centery), width=rect.width - 44)


def _leaf(play: Play, held: list[Held], places: int) -> list[Held]:
    if len(held) <= places:
        return held
    starts = range(0, len(held), places - 1)
    shown = held[starts[play.leaf % len(starts)] :][: places - 1]
    name = tr("{number} more…", number=len(held) - len(shown))
    more = CardView("more", name, "turn", "cycle", _GREY, tr("Show the rest of these."), "")
    return [*shown, Held(more, partial(setattr, play, "leaf", play.leaf + 1))]


def _contents(play: Play, hero: HeroView, drawer: str, keys: tuple[str, ...]) -> list[Held]:
    cards = {card.id: card for card in hero.cards}
    if drawer == "passive":
        return [Held(cards[key]) for key in keys]
    held = [_card(play, hero, replace(cards[key], stowed=False)) for key in keys]
    handling = [each for each in play.options(hero=hero.id) if each.kind in _HANDLING]
    if drawer in ("skills", "moves"):
        # Most of these wait for their moment, so those that can be used come first.
        held.sort(key=lambda each: each.action is None)
    elif drawer == "items":
        held += [_handling(play, each) for each in sorted(handling, key=lambda each: each.kind != "draw")]
    elif drawer == "main":
        held[:0] = [_strike(play, hero, each) for each in hero.strikes]
        held += [_handling(play, each) for each in handling if each.kind in _PRESSING]
        held += (
            [_other(play, each) for each in _unplaced(play, hero)]
            if play.view.combat
            else [_pass(play, hero)]
        )
    return held


def _card(play: Play, hero: HeroView, card: CardView) -> Held:
    if not play.view.combat:
        card = replace(card, actions=None)
    if uses := play.uses(card.id):
        return Held(card, partial(play.pick_up, card.id), target=play.card == card.id and not uses[0].figure)
    return Held(card, None, play.reason(card=card.id, hero=hero.id) or _why_not(play, hero))


def _why_not(play: Play, hero: HeroView) -> str:
    own = play.acting == hero.id and play.asking == "turn"
    return (
        tr("There is nothing to use it on.")
        if own or hero.id in play.view.waiting
        else hand.out_of_turn(play, hero)
    )


def _strike_id(strike: StrikeView) -> str:
    return f"{strike.card} {strike.id}"


def _is_picked(play: Play, strike: StrikeView) -> bool:
    return play.card == strike.card and play.way is not None and play.way[1] == strike.id


def gist_of(strike: StrikeView) -> str:
    return tr("{bonus} to hit, {damage}", bonus=words.signed(strike.bonus), damage=strike.damage)


def _strike(play: Play, hero: HeroView, strike: StrikeView) -> Held:
    action, face = play.card_view(strike.card), play.card_view(strike.face)
    card = replace(
        action,
        id=_strike_id(strike),
        name=strike.name + f" {words.signed(strike.penalty)}" * bool(strike.penalty),
        icon=face.icon if strike.face != strike.card else "hand",
        colour=_STEEL,
        kind="weapon",
        text=strike.text,
        gist=gist_of(strike),
        flavour=face.flavour,
    )
    # With nobody in reach it can still be picked up, for a foe that could be walked to.
    usable = play.options(kind="play", card=strike.card, subject=strike.id, hero=hero.id)
    if usable or (play.asking == "turn" and play.acting == hero.id and play.outlook.could_charge(strike)):
        return Held(card, partial(play.pick_up_weapon, strike.card, (action.actions or 0, strike.id)))
    return Held(card, None, play.reason(card=strike.card, hero=hero.id) or _why_not(play, hero))


def _handling(play: Play, option: Option) -> Held:
    item = play.card_view(option.card or "")
    name = f"{tr(_HANDLING[option.kind])} {item.name}"
    gist = language.counted(option.cost, "action") if option.cost else tr("Free")
    return Held(
        replace(item, id=option.id, name=name, actions=option.cost, gist=item.gist or gist),
        play.chooser(option),
    )


def _unplaced(play: Play, hero: HeroView) -> list[Option]:
    """A rule set may add options of its own to a turn, which have no card."""
    options = play.options() if play.asking == "turn" and play.acting == hero.id else []
    return [
        each for each in options if each.kind not in ("play", "end-turn", *_HANDLING) and not each.challenge
    ]


def _other(play: Play, option: Option) -> Held:
    card = CardView(option.id, option.label, "turn", "compass", _GREY, option.detail, "", actions=option.cost)
    return Held(card, play.chooser(option))


def _pass(play: Play, hero: HeroView) -> Held:
    card = CardView(
        "pass", tr("Pass"), "turn", "moon-sun", _GREY, tr("Give up this turn."), tr("Do nothing"), time=True
    )
    option = play.option(kind="pass", hero=hero.id)
    return Held(card, play.chooser(option), "" if option else hand.out_of_turn(play, hero))


def preview(play: Play, key: str) -> list[Option]:
    """What the card with this spot could be aimed at."""
    strike = next(
        (each for each in (play.hero.strikes if play.hero else ()) if _strike_id(each) == key), None
    )
    return play.options(kind="play", card=strike.card, subject=strike.id) if strike else play.uses(key)
