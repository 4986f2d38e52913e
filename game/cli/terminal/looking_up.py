"""The compendium, asked a word at a time."""

from collections.abc import Iterator

from game.cli.terminal import sheets
from game.story.compendium import Compendium


def rule(book: Compendium, word: str) -> list[str]:
    titled = [(title, text) for title, text in book.rules if word in title.casefold()]
    found = titled or [(title, text) for title, text in book.rules if word in text.casefold()]
    if not word or not found:
        return [f"The rules: {', '.join(title for title, _ in book.rules)}."]
    return [line for title, text in found for line in ("", f"{title}:", *text.splitlines())]


def card(book: Compendium, name: str) -> list[str]:
    if found := list(_cards(book, name)) if name else []:
        return found
    lists = {"Cards": [card.name for card in book.cards], "Enemies": [enemy.name for enemy in book.enemies]}
    lines = [f"{kind} met so far: {', '.join(names) or 'none'}." for kind, names in lists.items()]
    return ["You have met no card of that name."] * bool(name) + lines


def _cards(book: Compendium, name: str) -> Iterator[str]:
    yield from (sheets.card(each) for each in book.cards if name in each.name.casefold())
    for enemy in book.enemies:
        if name in enemy.name.casefold():
            yield from sheets.enemy(enemy)
