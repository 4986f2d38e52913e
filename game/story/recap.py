"""“Previously”: a few lines that bring a group back into its story."""

import re
from collections.abc import Sequence
from typing import Protocol

from game.core import language, words
from game.core.language import tr
from game.story.events import AdventureBegan, EncounterBegan, EntryRead
from game.story.view import View

_MOST_RECORDS = 3
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|(?<=[.!?…][”’\"])\s+|(?<=[。！？])")
_FEWEST_LETTERS = 120


class Told(Protocol):
    @property
    def type(self) -> str: ...

    @property
    def text(self) -> str: ...


def previously(view: View, log: Sequence[Told]) -> list[tuple[str, str]]:
    """Headings and paragraphs. There are none before the story has begun."""
    if view.skirmish or view.result or not (view.place or view.sheet.route):
        return []
    parts = []
    if route := view.sheet.route:
        parts.append((tr("The road so far"), tr("You have won {names}.", names=language.listed(route))))
    if records := view.records[-_MOST_RECORDS:]:
        parts.append((tr("Worth remembering"), " ".join(map(words.sentence, records))))
    if view.place:
        start = max((n for n, line in enumerate(log) if line.type == AdventureBegan.type), default=0)
        pages = [each for each in log[start:] if each.type in (EncounterBegan.type, EntryRead.type)]
        for line in (*log[start : start + 1], *pages[-1:]):
            title, _, story = line.text.partition("\n")
            parts += [(title, _opening(story.partition("\n")[0]))] * bool(story)
        goal = f" {words.sentence(view.goal)}" * bool(view.goal)
        parts.append(
            (tr("Now"), tr("{place}, at Time {time}.{goal}", place=view.place, time=view.time, goal=goal))
        )
    return parts


def _opening(story: str) -> str:
    for cut in _SENTENCE_END.finditer(story):
        told = story[: cut.start()]
        if len(told) >= _FEWEST_LETTERS and told.count("“") == told.count("”"):
            return told
    return story
