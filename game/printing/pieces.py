"""What stands and lies on the map: fold-up pawns, tokens, and stickers for dice."""

from collections.abc import Iterator

from game.art.palette import BRASS, CREAM, GOLD, INK, PAPER, SEPIA, WINE
from game.art.table import glyphs
from game.art.table.pawns import ground_token, letter
from game.printing import challenges, cutting, pictures
from game.printing import typesetting as setting
from game.printing.cutting import Piece
from game.printing.edition import Edition, companion_pawns
from game.printing.figure_cards import COMPANION, ENEMY
from game.printing.hero_cards import status_look
from game.printing.marks import INCH, MM, WHITE, Area, Box, Group, Lines, Mark, Page, Paper
from game.printing.typesetting import Span
from game.quest.box import SKULL, STAR
from game.quest.party import recruits
from game.quest.state import MOST_ENEMIES
from game.quest.table import LETTERS

TOKEN = 17 * MM

_SIDE, _FLAP = 1.2 * INCH, 0.5 * INCH
_PAWN = INCH, 2 * (_SIDE + _FLAP)
_NAME = 13
_STICKER = 14 * MM
_DICE = 10
_CUT = "#b8b0a4"
_DAMAGE = {1: 30, 3: 14, 5: 8}
# A token lies once in a space, and few maps have more spaces than this.
_MOST_OF_A_KIND = 20


def pawns(edition: Edition, paper: Paper) -> Iterator[Page]:
    box = edition.box
    heroes = {box.heroes[key].picture: box.heroes[key].name for key in edition.ids("hero", box.heroes)}
    for key in edition.ids("portrait", box.portraits):
        heroes.setdefault(recruits.picture_of(box, key), box.portraits[key].name)
    pieces = [_pawn(name, picture, BRASS) for picture, name in heroes.items()]
    for chapter in edition.chapters:
        for key, count in companion_pawns(chapter).items():
            card = chapter.adventure.companions[key]
            pieces += [_pawn(card.name, card.picture, COMPANION)] * count
    for key, count in edition.enemy_pawns.items():
        pieces += [_pawn(box.enemies[key].name, box.enemies[key].picture, ENEMY)] * count
    return cutting.sheets(pieces, _PAWN, paper, "Pawns")


def _pawn(name: str, picture: str | None, colour: str) -> Piece:
    """Two faces head to head, which fold into a tent, and a flap on each to make its floor."""
    width, height = _PAWN
    half: list[Mark] = [
        Box(Area(0, 0, width, _SIDE), colour),
        pictures.figure(picture, Area(3, 3, width - 6, _SIDE - _NAME - 3), 1.1),
        *setting.centred(Span(name, "bold", WHITE), 8.5, width / 2, _SIDE - _NAME / 2, width - 6),
    ]
    folds = [((0, y), (width, y)) for y in (_FLAP, height / 2, height - _FLAP)]
    return [
        Group(half, 0, height / 2),
        Group(half, width, height / 2, upside_down=True),
        Lines(folds, INK, 0.4, dash=2),
        Box(Area(0, 0, width, height), edge=_CUT, weight=0.3),
    ]


def tokens(edition: Edition, paper: Paper) -> Iterator[Page]:
    box, middle = edition.box, TOKEN / 2
    boards = [
        each.board(box.boards)
        for chapter in edition.chapters
        for each in chapter.adventure.encounters.values()
    ]
    spaces = min(max((len(board.spaces) for board in boards), default=6), _MOST_OF_A_KIND)
    pieces = list(_counters(edition)) if edition.chapters else []
    pieces += [_worded("Open", "#e08a28", INK)] * max((len(board.doors) for board in boards), default=0)
    for key in edition.ids("token", box.tokens):
        disc = ground_token(box.tokens[key].icon, box.tokens[key].colour, 160)
        pieces += [[pictures.sprite(disc, middle, middle, TOKEN - 3)]] * spaces
    for status in (box.statuses[key] for key in edition.ids("status", box.statuses)):
        badge = pictures.sprite(
            glyphs.mark(status_look(status)[0], 120, status.harmful), middle, middle - 5, 32
        )
        pieces += [
            [badge, *setting.centred(Span(status.name, "bold"), 7.5, middle, TOKEN - 7, TOKEN - 4)]
        ] * 4
    yield from cutting.sheets([_ruled(piece, TOKEN) for piece in pieces], (TOKEN, TOKEN), paper, "Tokens")
    if edition.chapters:
        faces = [_ruled(die_face(face, _STICKER), _STICKER) for face in box.die.faces]
        yield from cutting.sheets(faces * _DICE, (_STICKER, _STICKER), paper, "Stickers for Quest Dice")


def _counters(edition: Edition) -> Iterator[Piece]:
    middle = TOKEN / 2
    encounters = [each for chapter in edition.chapters for each in chapter.adventure.encounters.values()]
    for number in range(max(len(each.challenges) for each in encounters)):
        yield [challenges.token(number + 1, middle, middle, TOKEN - 3)]
    for number in range(MOST_ENEMIES):
        yield [pictures.sprite(letter(enemy_letter(number), 150), middle, middle, TOKEN - 6)]
    for amount, count in _DAMAGE.items():
        heart = glyphs.heart(140, {1: "#b42a24", 3: "#7c2220", 5: "#3c1030"}[amount])
        numeral = setting.centred(Span(str(amount), "bold", CREAM), 19, middle, middle - 2)
        yield from [[pictures.sprite(heart, middle, middle, TOKEN - 8), *numeral]] * count
    yield _worded("Time", "#27344e", GOLD)
    yield _worded("Round", WINE, CREAM)
    yield from [_worded("Used", PAPER, SEPIA)] * 12
    yield from [_worded("Bonus", "#1c6a30", CREAM)] * 6
    yield from [_worded("Penalty", "#9c1e18", CREAM)] * 6
    yield from [_worded("Gone", INK, CREAM)] * edition.vanishing


def enemy_letter(number: int) -> str:
    """From 0. The second enemy with a letter is told from the first by a 2."""
    return LETTERS[number % len(LETTERS)] + "2" * (number >= len(LETTERS))


def _worded(word: str, ground: str, ink: str) -> Piece:
    disc = Box(Area.around(TOKEN / 2, TOKEN / 2, TOKEN - 6), ground, BRASS, 1.5, radius=TOKEN)
    return [disc, *setting.centred(Span(word, "title", ink), 10, TOKEN / 2, TOKEN / 2, TOKEN - 13)]


def _ruled(piece: Piece, side: float) -> Piece:
    return [*piece, Box(Area(0, 0, side, side), edge=_CUT, weight=0.3)]


def die_face(face: str, side: float) -> Piece:
    middle = side / 2
    ground = {STAR: "#f4c458", SKULL: "#3c343e"}.get(face, "#f2e7cc")
    marks: list[Mark] = [Box(Area.around(middle, middle, side - 3), ground, BRASS, radius=side / 7)]
    if face in (STAR, SKULL):
        emblem = glyphs.star(120, WINE) if face == STAR else glyphs.skull(120)
        return [*marks, pictures.sprite(emblem, middle, middle, side * 0.68)]
    return [*marks, *setting.centred(Span(face, "bold"), side * 0.62, middle, middle)]
