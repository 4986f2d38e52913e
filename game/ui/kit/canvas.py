"""The window's pixels. Only those that differ from the last picture are painted again."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

import pygame as pg

Box = tuple[int, int, int, int]
Stroke = tuple[pg.Surface, Box, int, int, Box]
"""A sprite, its place, its opacity, its blend flags, and the clip. A sprite's pixels must never change."""

OPAQUE = 255
# Two patches are painted as one if that wastes fewer pixels than this, since each has a cost of its own.
_WASTE = 4000


class Canvas:
    def __init__(self) -> None:
        self.paintings = 0
        """How often the picture has changed."""
        self._target: object = None
        self._strokes: Sequence[Stroke] = ()
        self._known: set[Stroke] = set()

    def spoil(self) -> None:
        """Something else has changed the pixels, as a window system may."""
        self._target = None

    def paint(self, window: pg.Surface, strokes: Sequence[Stroke], area: pg.Rect | None = None) -> bool:
        """True if any pixel may have changed. The strokes lie in `area`, and the rest is black."""
        area, clip = area or window.get_rect(), window.get_clip()
        target = window, window.size, tuple(area), clip
        if target == self._target and strokes == self._strokes:
            return False
        known, visible = set(strokes), clip.clip(area).move(-area.x, -area.y)
        if target == self._target:
            patches = _joined(each.clip(visible) for each in self._damage(strokes, known))
        else:
            window.fill("black")
            patches = [visible]
        self._target, self._strokes, self._known = target, strokes, known
        surface, places = window.subsurface(area), [stroke[1] for stroke in strokes]
        for patch in patches:
            _repaint(surface, patch, [strokes[each] for each in patch.collidelistall(places)])
        self.paintings += bool(patches)
        return bool(patches)

    def _damage(self, strokes: Sequence[Stroke], known: set[Stroke]) -> Iterable[pg.Rect]:
        """Where strokes have come, gone, or changed their order."""
        changed = known ^ self._known
        before = [each for each in self._strokes if each not in changed]
        after = [each for each in strokes if each not in changed]
        if before != after:
            changed |= {
                each for pair in zip_longest(before, after) if pair[0] != pair[1] for each in pair if each
            }
        return (pg.Rect(place).clip(clip) for place, clip in {(each[1], each[4]) for each in changed})


def _joined(rects: Iterable[pg.Rect]) -> list[pg.Rect]:
    patches: list[pg.Rect] = []
    for rect in sorted(filter(None, rects), key=lambda rect: -rect.w * rect.h):
        for patch in patches:
            both = patch.union(rect)
            if both.w * both.h < patch.w * patch.h + rect.w * rect.h + _WASTE:
                patch.update(both)
                break
        else:
            patches.append(rect)
    return patches


def _repaint(surface: pg.Surface, patch: pg.Rect, strokes: list[Stroke]) -> None:
    first = next((n for n in range(len(strokes) - 1, -1, -1) if _hides(strokes[n], patch)), None)
    if first is None:
        surface.set_clip(patch)
        surface.fill("black")
    for sprite, place, opacity, flags, clip in strokes[first:]:
        surface.set_clip(patch.clip(clip))
        if opacity == OPAQUE:
            surface.blit(sprite, place, None, flags)
        else:
            # Sprites are shared, so the change is put back.
            before = sprite.get_alpha()
            sprite.set_alpha(opacity)
            surface.blit(sprite, place, None, flags)
            sprite.set_alpha(before)


def _hides(stroke: Stroke, patch: pg.Rect) -> bool:
    sprite, place, opacity, flags, clip = stroke
    solid = opacity == OPAQUE and not flags and not sprite.get_flags() & pg.SRCALPHA
    return solid and patch.clip(place).clip(clip) == patch
