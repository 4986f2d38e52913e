"""The elements of a Tiled file, which remember where they were written, and the problems found in them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from game.core.problems import BrokenFileError, Problem
from game.packs.tiled import limits

SAVE_AGAIN = "Open the file in Tiled and save it again."
_LARGEST_NUMBER = 2**32 - 1


@dataclass(slots=True, eq=False)
class Node:
    """An XML element. Tiled's JSON is read into the same tags and attributes."""

    tag: str
    file: Path
    line: int = 1
    column: int = 1
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)
    text: str = ""

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def number(self, name: str, default: float = 0.0) -> float:
        return self.parse_number(self.get(name), name) if self.get(name) else default

    def parse_number(self, text: str, name: str) -> float:
        try:
            value = float(text)
        except ValueError:
            value = float("nan")
        if not abs(value) <= _LARGEST_NUMBER:
            raise self.error(f"The {self} has '{text[:40]}' in {name}, where a number belongs. Correct it.")
        return value

    def whole(self, name: str, default: int | None = None, least: int = 0) -> int:
        """A whole number; the attribute is required unless there is a default."""
        text = self.get(name).strip()
        if not text and default is not None:
            return default
        try:
            value = int(text)
        except ValueError:
            value = least - 1
        if not least <= value <= _LARGEST_NUMBER:
            found = f"'{text[:40]}'" if text else "missing"
            raise self.error(f"The {name} of the {self} is {found}. Make it a whole number, {least} or more.")
        return value

    @property
    def name(self) -> str:
        return self.get("name").strip()

    @property
    def kind(self) -> str:
        """An object's class, or failing that its name."""
        # Tiled 1.9 alone wrote `class`; versions before and after write `type`.
        return self.get("class").strip() or self.get("type").strip() or self.name

    @property
    def visible(self) -> bool:
        return self.get("visible") not in ("0", "false")

    def find(self, tag: str) -> "Node | None":
        return next((child for child in self.children if child.tag == tag), None)

    def all(self, tag: str) -> list["Node"]:
        return [child for child in self.children if child.tag == tag]

    def properties(self) -> dict[str, str]:
        """Custom properties as text. Members of a class or a list get dotted names, like `lock.0`."""
        members = [(item.name, item) for group in self.all("properties") for item in group.all("property")]
        members += [(str(index), item) for index, item in enumerate(self.all("item"))]
        found = {}
        for name, member in members:
            if inner := member.properties():
                found.update({f"{name}.{key}": value for key, value in inner.items()})
            else:
                found[name] = member.get("value", member.text)
        return found

    def called(self, noun: str) -> str:
        """Words by which the author can find this in Tiled, like "wall 'gate' (id 7)"."""
        name = f" '{self.name}'" if self.name else ""
        return noun + name + (f" (id {self.get('id')})" if self.tag == "object" and self.get("id") else "")

    def __str__(self) -> str:
        return self.called("layer" if self.tag in ("objectgroup", "imagelayer") else self.tag)

    def error(self, message: str) -> BrokenFileError:
        return BrokenFileError(Problem(str(self.file), self.line, self.column, message))


class HopelessFileError(BrokenFileError):
    """A problem after which it is not worth looking for more."""


class Problems:
    """Gathers problems, so that the author hears of them all at once."""

    def __init__(self) -> None:
        self.found: set[Problem] = set()

    def add(self, error: BrokenFileError) -> None:
        self.found.update(error.problems)
        if isinstance(error, HopelessFileError) or len(self.found) >= limits.PROBLEMS:
            raise HopelessFileError(*sorted(self.found)) from None

    @contextmanager
    def noted(self) -> Iterator[None]:
        """Note a problem raised in the block, and carry on after it."""
        try:
            yield
        except BrokenFileError as error:
            self.add(error)

    def raise_any(self) -> None:
        if self.found:
            raise BrokenFileError(*sorted(self.found))


@dataclass(slots=True)
class Allowance:
    """A limit that the parts of one map share, so that many small ones cannot add up past it."""

    limit: int
    what: str
    used: int = 0

    def spend(self, amount: int, node: Node) -> None:
        self.used += amount
        if self.used > self.limit:
            message = f"The {node} goes past the limit of {self.limit:,} {self.what}. Use fewer."
            raise HopelessFileError(*node.error(message).problems)


def check_depth(depth: int, node: Node) -> None:
    if depth > limits.DEPTH:
        raise node.error(f"The file is nested more than {limits.DEPTH} levels deep. Use fewer groups.")
