"""What is on the table, in sentences. Nothing is said by layout alone, which a screen reader would lose."""

from collections.abc import Iterable, Iterator

from game.board.board import Board
from game.board.grid import Square
from game.cli.terminal import bearings
from game.core import words
from game.core.language import tr
from game.story.view import CardView, ChallengeView, FigureView, HeroView, SelfRunView, View

_EVERYBODYS = ("action", "activity", "status")


def scene(view: View) -> Iterator[str]:
    yield f"{view.title}: {view.place}." if view.place else f"{view.title}."
    if view.setting:
        yield from view.setting.text.splitlines()
        yield f"Goal: {view.goal}"
    yield from gauges(view)
    yield f"Time is {view.time}."
    yield from (f"At Time {time}: {warning}" for time, warning in view.deadlines if time > view.time)
    if view.combat:
        row = (words.listed(view.figures[key].name for key in card.figures) for card in view.combat.row)
        yield f"Round {view.combat.round}. Initiative: {'; '.join(filter(None, row))}."
    for figure in view.figures.values():
        yield " ".join([_standing(figure), *figure.statuses])
    for each in view.challenges:
        yield from _challenge(view, each)
    yield from (f"On the campaign sheet: {words.sentence(record)}" for record in view.records)


def gauges(view: View) -> Iterator[str]:
    """The tracks, and the timers that are counting down."""
    yield from (f"{track.text}." for track in view.tracks)
    yield from (words.sentence(timer.text) for timer in (view.combat.timers if view.combat else ()))


def campaign(view: View) -> Iterator[str]:
    sheet = view.sheet
    yield f"The campaign sheet of {sheet.name}."
    for each in view.heroes:
        held = {
            "Cards": [c.name for c in each.cards if not c.item and c.kind not in _EVERYBODYS],
            "Items": [c.name for c in each.cards if c.item],
        }
        lists = (f"{kind}: {', '.join(names) or 'none'}." for kind, names in held.items())
        xp = f", with {each.xp[0]:,} of {each.xp[1]:,} XP" if each.xp else ""
        yield " ".join([f"{each.name}, {each.title.lower()}{xp}.", *lists])
    if view.grid:
        yield f"The purse holds {view.grid.purse}."
    yield f"Adventures won: {', '.join(sheet.route) or 'none'}. Defeats: {sheet.defeats}."
    yield from (f"  {words.sentence(record)}" for record in view.records)


def positions(view: View) -> Iterator[str]:
    """Who is where, and how they are faring."""
    for space in dict.fromkeys(figure.space for figure in view.figures.values()):
        here = (f"{each.name} ({_health(each)})" for each in view.figures.values() if each.space == space)
        yield f"{_place(space)}: {', '.join(here)}."
    for name in dict.fromkeys(token.name for token in view.tokens):
        covered = (words.the(words.spoken(token.space)) for token in view.tokens if token.name == name)
        yield f"{name}: at {words.listed(covered)}."


def party(view: View) -> str:
    health = ", ".join(f"{hero.name} {_health(hero)}" for hero in view.heroes)
    return f"Time {view.time}. Health: {health}."


def spaces(view: View, board: Board) -> Iterator[str]:
    for space in board.spaces:
        here = [figure.name for figure in view.figures.values() if figure.space == space]
        here += [f"“{each.name}”" for each in view.challenges if each.space == space]
        near = words.listed(map(words.spoken, board.adjacent(space))) or "nothing"
        yield f"{_place(space)}: next to {near}." + (f" Here: {', '.join(here)}." if here else "")
        yield from bearings.lie_of_the_land(view, board, space) if view.grid else ()
        yield from (f"  {token.name}: {token.text}" for token in view.tokens if token.space == space)
    for door, is_open in view.doors.items():
        sides = words.listed(words.the(words.spoken(space)) for space in board.parted_by(door))
        yield f"{_place(door)}: {'an open' if is_open else 'a shut'} door{f' of {sides}' * bool(sides)}."
    yield from (f"{_place(space)}: vanished." for space in view.vanished)


def hero(view: HeroView) -> Iterator[str]:
    yield from _heading(view)
    yield f"Skill dice: {_numbers(view.skills)}."
    yield f"Aid gives {words.dice(view.aid)}. Recover heals {view.recover}."
    yield "Cards:"
    yield from (f"  {card(each)}" for each in view.cards)


def enemy(view: SelfRunView) -> Iterator[str]:
    """Or a companion."""
    yield from _heading(view)
    if view.lines:
        yield "For each action it takes the first line that it can:"
    yield from (f"  Line {number}: {line}" for number, line in enumerate(view.lines, 1))
    yield from (f"For {words.counted(cost, 'skull')}, {ability}" for cost, ability in view.skulls)
    yield from view.specials


def _heading(figure: FigureView) -> Iterator[str]:
    yield _standing(figure)
    kinds = (
        f"{name.lower()} defense" if name in (tr("Weapon"), tr("Spell")) else name
        for name, _ in figure.defenses
    )
    defenses = zip(kinds, (number for _, number in figure.defenses), strict=True)
    yield f"{words.sentence(_numbers(defenses))} Attack: {figure.attack}."
    yield from figure.statuses


def _standing(figure: FigureView) -> str:
    where = f", at {_where(figure.space, figure.square)}" if figure.space else ""
    return f"{figure.name}, {figure.title.lower()}: health {_health(figure)}{where}."


def _challenge(view: View, challenge: ChallengeView) -> Iterator[str]:
    terms = filter(None, (challenge.roll, challenge.cost, *challenge.small_print))
    where = _where(challenge.space, challenge.square if view.grid else None)
    yield f"“{challenge.name}”, at {where}: {challenge.text}"
    yield "  " + " ".join(map(words.sentence, terms))
    yield from (f"  {view.figures[key].name}: {odds.summary}." for key, odds in challenge.odds.items())


def card(card: CardView) -> str:
    costs = [words.counted(card.actions, "action")] if card.actions else []
    terms = [card.kind, " or ".join(costs + ["a turn of Time"] * card.time), card.limit]
    terms += [f"{card.uses_left} left"] * (card.uses_left is not None) + ["stowed"] * card.stowed
    return f"{card.name} ({', '.join(filter(None, terms)).lower()}): {' '.join(card.text.split())}"


def _health(figure: FigureView) -> str:
    return bearings.gauge(figure) if figure.health > 0 else "unconscious"


def _numbers(pairs: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {number}" for name, number in pairs)


def _where(space: str, square: Square | None) -> str:
    return words.the(words.spoken(space)) + (f", square {bearings.named(square)}" if square else "")


def _place(space: str) -> str:
    return words.capital(words.spoken(space))
