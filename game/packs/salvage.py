"""YAML gives up at a file's first slip. To find the rest, the definition that holds it is set aside."""

import re
from collections.abc import Collection, Sequence

from game.core.problems import BrokenFileError, Problem
from game.effects.spelling import plain_key
from game.packs.nodes import SlipError, Tree, parse
from game.packs.syntax import OUTDENTED, TAB

# Each slip means reading the file again.
MOST_SLIPS = 20
_MOST_LETTERS = 8_000_000

_KEY = re.compile(r"""( *)(?:\w[\w .-]*|"[^"]*"|'[^']*'):(?= |$)""")
_KEY_OR_ID = re.compile(r"""(?<![\w.-])[\w.-]++(?=["']? *+(?:[:#]|$))""")


def salvage(text: str, file: str, sections: Collection[str]) -> Tree:
    """All that can be read. Raises BrokenFileError if no part can be trusted."""
    written = text.split("\n")
    lines, slips, aside = list(written), list[Problem](), set[int]()
    for _ in range(min(MOST_SLIPS, _MOST_LETTERS // len(text)) + 1):
        try:
            tree = parse("\n".join(lines), file)
        except SlipError as error:
            [slip] = error.problems
            if not _follows_from(slip, slips, written, aside):
                slips.append(slip)
            span = _around(lines, slip, sections, whole_section=slip.line - 1 in aside)
            if span is None or not _set_aside(lines, span):
                break
            aside.update(span)
        except BrokenFileError as error:
            raise BrokenFileError(*slips, *error.problems) from None
        else:
            tree.problems += slips
            tree.unread_lines |= {index + 1 for index in aside}
            tree.unread_names |= {name for index in aside for name in _KEY_OR_ID.findall(written[index])}
            return tree
    raise BrokenFileError(*slips)


def _follows_from(slip: Problem, earlier: Sequence[Problem], written: Sequence[str], aside: set[int]) -> bool:
    if slip.line - 1 in aside or (TAB in slip.message and any(TAB in each.message for each in earlier)):
        return True
    alias = re.match(r"\*([\w-]+)", "".join(written[slip.line - 1 : slip.line])[slip.column - 1 :])
    return bool(alias and any(f"&{alias[1]}" in written[index] for index in aside))


def _around(
    lines: Sequence[str], slip: Problem, sections: Collection[str], whole_section: bool
) -> range | None:
    """The lines of the definition that holds a slip or, if its bounds are in doubt, of the section."""
    at = slip.line - 1
    keys = {index: len(key[1]) for index, line in enumerate(lines) if (key := _KEY.match(line))}
    if slip.message == OUTDENTED:
        keys.pop(at, None)
    starts = [index for index, indent in keys.items() if not indent and _key_of(lines[index]) in sections]
    if not starts or at >= len(lines):
        return None
    section = _between(starts, at, range(len(lines)))
    inside = [index for index in section[1:] if lines[index].strip()[:1] not in ("", "#")]
    depth = keys.get(inside[0]) if inside else None
    # `actions` is a section, and also a card's cost.
    heading = _key_of(lines[at]) in sections and lines[at].partition(":")[2].strip()[:1] in ("", "#")
    if whole_section or not depth or at < inside[0] or heading:
        return section
    span = _between([index for index in inside if keys.get(index) == depth], at, section)
    in_line = all(lines[index].startswith((" " * depth, "\t")) for index in inside if index in span)
    return span if in_line else section


def _key_of(line: str) -> str:
    return plain_key(line.partition(":")[0][:40])


def _between(starts: Sequence[int], at: int, bounds: range) -> range:
    return range(
        max((start for start in starts if start <= at), default=bounds.start),
        min((start for start in starts if start > at), default=bounds.stop),
    )


def _set_aside(lines: list[str], span: range) -> bool:
    """Its key is kept, and so is every line's number. False if there was nothing left to take."""
    key = _KEY.match(lines[span.start])
    before, blank = lines[span.start : span.stop], [key[0] if key else "", *[""] * (len(span) - 1)]
    lines[span.start : span.stop] = blank
    return before != blank
