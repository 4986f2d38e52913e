"""The rule sets besides Quest, and what can be played under each."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import pygame as pg

from game import rulesets
from game.art import gallery
from game.art.palette import BRASS
from game.art.table.boards import ButtonKind
from game.core import language
from game.core.language import tr
from game.d20.encounters import party_size
from game.d20.parts import Rules
from game.d20.roster import RULES
from game.packs.library import load
from game.story.adventure import Outline
from game.ui import openings
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Action, Frame, box, grid
from game.ui.kit.style import ASIDE, CHAPTER, HEADING, PRINT
from game.ui.stage import Layer, Stage

Enter = Callable[[Callable[[], Layer]], None]

_LIST, _PICTURE, _BUTTON = 400, (200, 120), 170
# Of the stories' openings, shared among those on the page.
_LINES = 14


class _Story(NamedTuple):
    name: str
    title: str
    terms: str
    text: str
    scene: str | None
    begin: Callable[[], Layer]


class OtherRules:
    def __init__(self, stage: Stage, enter: Enter) -> None:
        self._stage, self._enter, self._box = stage, enter, load().box
        self._rules, self._scroll = next(iter(RULES.values())), Scroll()

    def __call__(self, frame: Frame) -> None:
        page = frame.page()
        whole = box(min(1500, page.width), min(960, page.height), center=page.center)
        frame.panel(whole, "#17131a", BRASS)
        frame.text(tr("Other Rules"), HEADING.sized(42), (whole.left + 32, whole.top + 52))
        close = box(160, 56, topright=(whole.right - 24, whole.top + 24))
        widgets.button(frame, "answer:Close", close, tr("Close"), self._stage.close, keys=widgets.BACK)
        room = pg.FRect(whole.left + 24, whole.top + 104, whole.width - 48, whole.height - 128)
        height = min(160, (room.height + 10) / len(RULES) - 10)
        for number, rules in enumerate(RULES.values()):
            rect = pg.FRect(room.left, room.top + number * (height + 10), _LIST, height)
            kind: ButtonKind = "primary" if rules is self._rules else "plain"
            widgets.button(
                frame,
                f"rules:{rules.id}",
                rect,
                tr(rules.title),
                partial(self._turn_to, rules),
                kind,
                detail=tr(rules.text),
            )
        paper = box(room.width - _LIST - 24, room.height, topright=room.topright)
        frame.parchment(paper)
        self._scroll.show(self._page(frame, paper.width - 100), paper.inflate(-100, -48).move(-14, 0))

    def _turn_to(self, rules: Rules) -> None:
        self._rules, self._scroll = rules, Scroll()

    def _page(self, frame: Frame, width: float) -> Column:
        column, stories = Column(frame, width), list(self._stories())
        for story in stories:
            self._story(column, story, max(2, _LINES // len(stories)))
        column.row(56, partial(self._extras, frame))
        return column

    def _stories(self) -> Iterator[_Story]:
        stage, content, rules = self._stage, self._box, self._rules.id
        for key, campaign in content.campaigns.items():
            if rulesets.for_story(content, campaign=key).id == rules:
                begin = partial(openings.story, stage, campaign=key)
                route = language.listed(
                    content.adventures[each].outline.title for each in campaign.adventures
                )
                scene = (campaign.map or content.adventures[campaign.start].outline).scene
                yield _Story(f"campaign:{key}", campaign.title, tr("A campaign"), route, scene, begin)
        outlines = {
            key: each.outline for key, each in content.adventures.items() if each.outline.rules == rules
        }
        for key, outline in sorted(outlines.items(), key=lambda each: (each[1].level, party_size(each[1]))):
            begin = partial(openings.story, stage, adventure=key)
            yield _Story(
                f"adventure:{key}", outline.title, _terms(outline), outline.text, outline.scene, begin
            )

    def _story(self, column: Column, story: _Story, most_lines: int) -> None:
        frame, (name, title, terms, text, scene, begin) = column.frame, story
        indent = (_PICTURE[0] + 20) * (not frame.snug)
        words = Column(frame, column.width - indent - _BUTTON - 20)
        words.text(title, CHAPTER.sized(30))
        words.text(terms, ASIDE)
        for line in frame.first_lines(" ".join(text.split()), PRINT.sized(22), words.width, most_lines):
            words.line(line, PRINT.sized(22))

        def draw(row: pg.FRect) -> None:
            if scene and indent:
                picture = box(*_PICTURE, topleft=row.topleft)
                frame.put(gallery.plate(scene, frame.size(picture)), picture.center)
            words.draw(row.left + indent, row.top)
            kind: ButtonKind = "primary" if name.startswith("campaign") else "plain"
            widgets.button(
                frame,
                name,
                box(_BUTTON, 56, midright=(row.right, row.top + _PICTURE[1] / 2)),
                tr("Begin"),
                partial(self._enter, begin),
                kind,
            )

        column.row(max(_PICTURE[1], words.height), draw)
        column.rule(22)

    def _extras(self, frame: Frame, row: pg.FRect) -> None:
        stage, rules = self._stage, self._rules.id
        ways: list[tuple[str, str, Action]] = [
            (
                "skirmish",
                tr("Skirmish"),
                partial(self._enter, partial(openings.skirmish, stage, rules=rules)),
            ),
            ("compendium", tr("Compendium"), lambda: stage.open(openings.compendium(stage, rules))),
        ]
        for (name, label, action), rect in zip(ways, grid(row, len(ways), 1, (260, 56), 12), strict=True):
            widgets.button(frame, name, rect, label, action)


def _terms(outline: Outline) -> str:
    if (size := party_size(outline)) == 1:
        return tr("An adventure for one hero of level {level}", level=outline.level)
    return tr("An adventure for {size} heroes of level {level}", size=size, level=outline.level)
