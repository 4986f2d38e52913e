"""The cards of figures that run themselves, and the initiative cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.art.palette import CREAM, GOLD, INK, WINE
from game.art.table import glyphs
from game.core import words
from game.effects.action_list import Line
from game.effects.context import Voice
from game.printing import book, pictures
from game.printing import card_frame as frame
from game.printing import typesetting as setting
from game.printing.card_frame import LARGE, Face
from game.printing.chapter import Chapter
from game.printing.edition import Edition
from game.printing.marks import Area, Mark
from game.printing.stand_ins import growth
from game.printing.typesetting import Row, Span
from game.printing.wording import Wording
from game.quest import card_text
from game.quest.box import QuestBox
from game.quest.enemies import CompanionCard, EnemyAttack, EnemyCard, SkullAbility
from game.quest.table import ENEMY_CARDS

ENEMY, COMPANION = "#b0362a", "#4f8f5c"

_ART = (112,)


def faces(edition: Edition) -> Iterator[Face]:
    box = edition.box
    for key in sorted(edition.ids("enemy", box.enemies), key=lambda key: box.enemies[key].level):
        yield from (_enemy(box, box.enemies[key], phase) for phase in range(len(box.enemies[key].phases) + 1))
    for chapter in edition.chapters:
        yield from (_companion(box, chapter, key) for key in chapter.adventure.companions)


def initiative(edition: Edition) -> Iterator[Face]:
    box = edition.box
    for key in (key for key in box.classes if any(key == owner for owner, _ in edition.levels)):
        hero_class = box.classes[key]
        icon = box.cards[hero_class.at(1).special].icon
        yield _turn(hero_class.name, icon, hero_class.colour, hero_class.name, "Take three actions.")
    for letters in ENEMY_CARDS.values() if edition.chapters else ():
        yield _turn("Enemies", "monster-skull", ENEMY, " ".join(letters), "They act in letter order.")
    if any(chapter.adventure.companions for chapter in edition.chapters):
        yield _turn(
            "Companions", "double-team", COMPANION, "Companions", "They act in the order in which they came."
        )


def _turn(name: str, icon: str, colour: str, who: str, rule: str) -> Face:
    def body(size: float, width: float) -> list[Row]:
        large = Row(36, setting.centred(Span(who, "title", WINE), 24, width / 2, 18, width))
        return [large, *setting.paragraph([Span(rule)], size, width, align="centre")]

    return Face(
        name, colour, lambda area: [frame.emblem(icon, colour, area)], (118,), body, ("Initiative", "")
    )


def _enemy(box: QuestBox, whole: EnemyCard, phase: int) -> Face:
    wording = Wording(box)
    card, voice = wording.on_paper(whole.in_phase(phase)), replace(wording.voice, you="it")
    notes = [card_text.special(each, voice) for each in card.specials]
    notes += [
        f"{each.name} has more uses{growth(by)}."
        for each in card.specials
        if each.limit and (by := each.limit.uses.by_level)
    ]
    notes += [
        f"{words.sentence(coming)} Change to that card."
        for coming in card_text.next_phase(card, phase, voice)
    ]
    defenses = {"Weapon defense": card.defense.weapon, "Spell defense": card.defense.spell}
    name = f"{card.name}: {card.phases[phase - 1].name}" if phase else card.name
    return Face(
        name,
        ENEMY,
        lambda area: _numbers(area, card.picture, card.hp, defenses, card.attack),
        _ART,
        lambda size, width: _rules(card.actions, card.skulls, notes, card.flavour, voice, size, width),
        (f"Level {card.level} {words.spoken(card.type)}", f"Phase {phase + 1}" if card.phases else "Enemy"),
        LARGE,
    )


def _companion(box: QuestBox, chapter: Chapter, key: str) -> Face:
    wording = Wording(box, chapter, chapter.played_in("companion", key))
    card, voice = (
        wording.on_paper(chapter.adventure.companions[key]),
        replace(wording.voice, you="it", foe="enemy"),
    )
    assert isinstance(card, CompanionCard)
    notes = [f"{each.name}: {card_text.passive(each, voice)}" for each in card.specials]
    if card.fallen:
        notes.append(
            f"If it falls: {' '.join(words.sentence(each.words(replace(voice))) for each in card.fallen)}"
        )
    return Face(
        card.name,
        COMPANION,
        lambda area: _numbers(area, card.picture, card.hp, {"Defense": card.defense}, card.attack),
        _ART,
        lambda size, width: _rules(card.actions, (), notes, card.flavour, voice, size, width),
        (chapter.outline.title, "Companion"),
        LARGE,
    )


def _numbers(
    area: Area, picture: str | None, hp: int, defenses: dict[str, int], attack: EnemyAttack | None
) -> list[Mark]:
    bust = area._replace(width=area.height)
    x, y, room = bust.x + bust.width + 8, area.y + 16, area.width - bust.width - 12
    marks = [pictures.figure(picture, bust), *frame.heart(hp, x + 12, y, 24)]
    marks += setting.label(Span("Hit Points", colour=CREAM), 10, x + 29, y + 3)
    for name, defense in defenses.items():
        y += 25
        marks += [
            *frame.shield(defense, x + 12, y, 23),
            *setting.label(Span(name, colour=CREAM), 10, x + 29, y + 3),
        ]
    lines = ["Does not fight"]
    if attack:
        lines = [
            f"Dice {frame.row_of(attack.dice)}",
            f"{attack.damage} {attack.type or ''} damage".replace("  ", " "),
        ]
    for place, text in enumerate(lines):
        marks += setting.label(Span(text, "bold", GOLD), 11, x + 2, area.y + 92 + 13 * place, room=room)
    return marks


def _rules(
    lines: Sequence[Line],
    skulls: Sequence[SkullAbility],
    notes: Sequence[str],
    flavour: str,
    voice: Voice,
    size: float,
    width: float,
) -> list[Row]:
    def named(text: str) -> list[Span]:
        name, colon, rest = text.partition(": ")
        return [Span(name + colon, "bold"), Span(rest)]

    rows, gap = [], size * 0.3
    for number, line in enumerate(lines, 1):
        numeral = setting.label(Span(str(number), "bold", WINE), size, size * 0.2, size * 0.94)
        spans = [Span(line.words(replace(voice)))]
        rows += setting.paragraph(spans, size, width, before=gap, indent=size * 1.5, bullet=numeral)
    if lines and (skulls or notes):
        rows.append(Row(4, book.divider(width / 2, 2, width), before=gap))
    for skull in skulls:
        # Past three, a row of skulls would crowd out its text.
        drawn = skull.cost if skull.cost <= 3 else 1
        cost = [
            pictures.sprite(glyphs.skull(64, INK), size * (0.55 + n * 1.1), size * 0.6, size * 1.1)
            for n in range(drawn)
        ]
        spans = named(f"× {skull.cost} " * (drawn < skull.cost) + card_text.skull(skull, voice))
        rows += setting.paragraph(
            spans, size, width, before=gap, indent=size * (0.4 + 1.1 * drawn), bullet=cost
        )
    for note in notes:
        rows += setting.paragraph(named(note), size, width, before=gap)
    return [*rows, *frame.flavour(flavour, size, width)]
