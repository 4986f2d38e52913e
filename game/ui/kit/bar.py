"""A bar under a table that is being tried out or watched: its news, and tools with their keys."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame as pg

from game.art.palette import BRONZE, CREAM, GOLD, INK, MUTED
from game.art.table import boards
from game.ui.kit.frame import MARGIN, Action, Frame, Spot, box
from game.ui.kit.style import BODY, STRONG

_HEIGHT = 50
# The table keeps a margin for the edge of the window, which the bar can have.
_SHARED = 12
_KEY, _PAD = 30, 14


class News(NamedTuple):
    text: str
    colour: str


class Tool(NamedTuple):
    name: str
    label: str
    action: Action | None
    key: int | None = None


def room_above(window: pg.FRect) -> pg.FRect:
    return pg.FRect(window.topleft, (window.width, window.height - _HEIGHT + _SHARED))


def draw(frame: Frame, news: News, tools: Sequence[Tool]) -> None:
    rect = box(frame.rect.width + 2, _HEIGHT + 2, topleft=(0, frame.rect.bottom - _HEIGHT))
    frame.fill(rect, INK)
    frame.fill(box(rect.width, 2, topleft=rect.topleft), BRONZE)
    y, right = rect.top + 22, frame.rect.right - MARGIN
    for tool in reversed(tools):
        width = frame.width(tool.label, STRONG) + 2 * _PAD + _KEY * bool(tool.key)
        _tool(frame, box(width, 36, midright=(right, y)), tool)
        right -= width + 10
    room = box(right - MARGIN - 10, 36, midleft=(MARGIN, y))
    room.width = min(room.width, frame.width(news.text, BODY) + 2)
    frame.passing(news.text, BODY.coloured(news.colour), room)
    if frame.width(news.text, BODY) > room.width:
        frame.spot(Spot("news", room, tip=news.text))


def _tool(frame: Frame, rect: pg.FRect, tool: Tool) -> None:
    hot = frame.spot(Spot(tool.name, rect, tool.action, keys=(tool.key,) if tool.key else ()))
    edge = CREAM if hot and tool.action else BRONZE
    frame.put(boards.plate(frame.size(rect), frame.scale, edge), rect.topleft, "topleft")
    if tool.key:
        key = STRONG.coloured(GOLD if tool.action else MUTED)
        frame.text(chr(tool.key).upper(), key, (rect.left + _PAD + 7, rect.centery), "center")
        frame.fill(box(1.5, 22, center=(rect.left + _PAD + 22, rect.centery)), BRONZE)
    label = STRONG.coloured(CREAM if tool.action else MUTED)
    frame.text(tool.label, label, (rect.right - _PAD, rect.centery), "midright")
