"""The cards that heroes hold: level cards, class cards, ancestries, items and statuses."""

from collections.abc import Iterator

from game.art.palette import CREAM, GOLD, WINE
from game.art.table import glyphs
from game.core import words
from game.printing import card_frame as frame
from game.printing import pictures
from game.printing import typesetting as setting
from game.printing.card_frame import Face
from game.printing.edition import Edition
from game.printing.marks import Area, Mark
from game.printing.stand_ins import growth
from game.printing.typesetting import Row, Span
from game.printing.wording import Wording
from game.quest import card_text, plays
from game.quest.box import QuestBox
from game.quest.cards import Ancestry, Card, ClassCard, Item, StatusCard, Token
from game.quest.classes import Premade
from game.quest.party import deck, recruits
from game.quest.showing import card_colour

_ART = 100, 64
_BONUS, _PENALTY = "#1c6a30", "#9c1e18"


def faces(edition: Edition) -> Iterator[Face]:
    box = edition.box
    cards = [box.cards[key] for key in edition.ids("card", box.cards)]
    for key in edition.ids("hero", box.heroes):
        yield _premade(box, key, box.heroes[key])
    for key in box.classes:
        yield from (_level(box, key, level) for owner, level in sorted(edition.levels) if owner == key)
        yield from (
            _card(box, card) for card in cards if isinstance(card, ClassCard) and card.hero_class == key
        )
    yield from (_card(box, card) for card in cards if isinstance(card, Ancestry))
    items = sorted((card for card in cards if isinstance(card, Item)), key=lambda item: item.number)
    yield from (_card(box, item) for item in items)
    yield from (_status(box, box.statuses[key]) for key in edition.ids("status", box.statuses))
    yield from (_token(box, box.tokens[key]) for key in edition.ids("token", box.tokens))


def _card(box: QuestBox, card: Card) -> Face:
    wording, colour = Wording(box), card_colour(box, card)
    rules = card_text.rules(wording.on_paper(card), wording.voice)
    limit = card_text.limit(card, 1) + growth(card.limit.uses.by_level) if card.limit else ""

    def body(size: float, width: float) -> list[Row]:
        often = setting.paragraph([Span(limit, "bold", WINE)], size, width) if limit else []
        return [*often, *frame.line("", rules, size, width), *frame.flavour(card.flavour, size, width)]

    def art(area: Area) -> list[Mark]:
        return [frame.emblem(card.icon, colour, area), *_cost(card, area.x + 4, area.y + 4)]

    return Face(card.name, colour, art, _ART, body, _foot(box, card))


def _cost(card: Card, x: float, y: float) -> list[Mark]:
    marks: list[Mark] = []
    if actions := plays.action_cost(card):
        marks.append(frame.plate(Area(x, y, 5 + 11 * actions, 16)))
        marks += [pictures.sprite(glyphs.pip(48), x + 8 + 11 * place, y + 8, 11) for place in range(actions)]
        y += 19
    if card.time:
        marks += [
            frame.plate(Area(x, y, 27, 14)),
            *setting.centred(Span("Time", "bold", GOLD), 8.5, x + 13.5, y + 7),
        ]
    return marks


def _foot(box: QuestBox, card: Card) -> tuple[str, str]:
    match card:
        case ClassCard():
            return f"{box.classes[card.hero_class].name} {card.type}", card.number or ""
        case Item():
            return words.capital(words.spoken(card.kind)), f"Item {card.number}"
    assert isinstance(card, Ancestry)
    return words.capital(f"{words.spoken(card.ancestry)} · {words.spoken(card.background)}"), "Ancestry"


def _level(box: QuestBox, key: str, number: int) -> Face:
    hero_class = box.classes[key]
    level = hero_class.levels[number]
    numbers = {card: place for place, card in deck.numbered(box, key).items()}
    offers = [
        words.listed((numbers[card] for card in offer.cards), "or" if offer.is_a_choice else "and")
        + f" (take {offer.take})" * (offer.is_a_choice and offer.take > 1)
        for offer in deck.offers(box, key, range(number, number + 1))
    ]
    lines = {
        "Weapon dice": frame.row_of(level.weapon_dice),
        "Spell dice": frame.row_of(level.spell_dice or ()),
        "Skills": ", ".join(
            f"{words.capital(skill)}\N{NO-BREAK SPACE}{dice}" for skill, dice in level.skills.items()
        ),
        "Other skills": str(level.other_skills),
        "Aid": f"+{words.dice(level.aid)}",
        "Recover": f"{level.recover} damage",
        "Special": box.cards[level.special].name,
        "Star": box.cards[level.star].name,
        "New cards": "; ".join(offers),
        "Items": ", ".join(
            box.cards[item].name for item in hero_class.items if number == min(hero_class.levels)
        ),
    }

    def body(size: float, width: float) -> list[Row]:
        rows = []
        for lead, text in (line for line in lines.items() if line[1]):
            name = setting.label(Span(lead, "bold", WINE), size, 0, size * 0.94)
            rows += setting.paragraph(
                [Span(text)], size, width, before=size * 0.2, indent=size * 5.6, bullet=name
            )
        return rows

    def art(area: Area) -> list[Mark]:
        y = area.y + area.height / 2
        return [
            *frame.heart(level.hp, area.x + 20, y, 28),
            *setting.label(Span("Hit Points", colour=CREAM), 9, area.x + 38, y + 3),
            *frame.shield(level.defense, area.x + 104, y, 28),
            *setting.label(Span("Defense", colour=CREAM), 9, area.x + 121, y + 3),
        ]

    return Face(
        f"{hero_class.name} {number}", hero_class.colour, art, (38,), body, ("Level card", f"Level {number}")
    )


def _premade(box: QuestBox, key: str, hero: Premade) -> Face:
    hero_class, at_first = box.classes[hero.hero_class], recruits.recruit(box, key, 1)

    def body(size: float, width: float) -> list[Row]:
        cards = ", ".join(box.cards[card].name for card in (hero.ancestry, *at_first.cards, *hero.items))
        return [
            *frame.flavour(hero.text, size, width),
            *frame.line("Starts with", f"{cards}.", size * 0.9, width),
        ]

    def art(area: Area) -> list[Mark]:
        return [pictures.figure(hero.picture, area)]

    return Face(hero.name, hero_class.colour, art, (118,), body, (hero_class.name, "Hero"))


def status_look(status: StatusCard) -> tuple[str, str]:
    """Its icon and its colour."""
    return status.icon or (
        "broken-skull" if status.harmful else "aura"
    ), _PENALTY if status.harmful else _BONUS


def _status(box: QuestBox, status: StatusCard) -> Face:
    wording = Wording(box)
    rules = card_text.passive(wording.on_paper(status), wording.voice)
    return _reminder(
        status.name, *status_look(status), rules, ("Status", "Penalty" if status.harmful else "Bonus")
    )


def _token(box: QuestBox, token: Token) -> Face:
    wording = Wording(box)
    rules = card_text.token(wording.on_paper(token), wording.voice) or "It only marks its space."
    return _reminder(token.name, token.icon, token.colour, rules, ("Token", ""))


def _reminder(name: str, icon: str, colour: str, rules: str, foot: tuple[str, str]) -> Face:
    return Face(
        name,
        colour,
        lambda area: [frame.emblem(icon, colour, area)],
        _ART,
        lambda size, width: frame.line("", rules, size, width),
        foot,
    )
