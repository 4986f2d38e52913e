"""Records that the rules make by the thousand."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A dataclass that only the type checker holds frozen. A frozen one costs three times as much to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)
