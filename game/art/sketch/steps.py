"""What a line of a recipe may say. docs/art.md describes each key."""

from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

Pair = tuple[float, float]
Numbers = Annotated[
    tuple[float, ...], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Placement(Strict):
    """Where a stroke or a part goes, and how many times."""

    at: Pair = (0, 0)
    size: Numbers = (1,)
    tilt: float = 0
    both: bool = False
    # How far it stands out of a face, and so how far it swings when the head turns.
    lift: float = 0
    along: str = ""
    over: str = ""
    copies: int = 1
    follow: bool = False
    grow: float = 1
    vary: float = 0
    sway: float = 0
    seed: int = 0


class Use(Placement):
    use: str
    colours: dict[str, str] = Field(default_factory=dict)


class Stroke(Placement):
    """One verb applied to one shape. A painter subclasses this to add its own verbs and options."""

    VERBS: ClassVar[tuple[str, ...]] = ()

    verb: str
    points: str
    half: bool = False
    width: Numbers = ()
    to: str = ""
    count: int = 2
    wild: float = 0
    paint: str = "#000000"
    alpha: float = 1
    soft: float = 0
    ragged: float = 0
    name: str = ""
    within: str = ""

    @model_validator(mode="before")
    @classmethod
    def _find_verb(cls, written: dict[str, Any]) -> dict[str, Any]:
        """An author writes `form: <points>`, so that a line begins with what it does."""
        verbs = [key for key in written if key in cls.VERBS]
        if len(verbs) != 1:
            raise ValueError(f"a stroke needs exactly one of: {', '.join(cls.VERBS)}")
        options = {key: value for key, value in written.items() if key != verbs[0]}
        return {"verb": verbs[0], "points": written[verbs[0]], **options}
