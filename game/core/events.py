"""What happened. The window animates events, the log words them and the journal keeps them."""

import re
from dataclasses import asdict, dataclass
from typing import Any, ClassVar

from game.core.records import record


@record
class Named:
    """An id with the name it had at the time, so that an event can be worded without the game."""

    id: str
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Event:
    type: ClassVar[str]
    reveals: ClassVar[bool] = False
    """Dice were rolled or hidden text was shown: there is no undoing past it."""

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"(?<=.)([A-Z])", r"-\1", cls.__name__).lower()

    @property
    def text(self) -> str:
        raise NotImplementedError

    def as_json(self) -> dict[str, Any]:
        return {"type": self.type, "text": self.text, **asdict(self)}
