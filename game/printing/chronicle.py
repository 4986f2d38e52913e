"""A game's story so far, as one web page that needs no other file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from itertools import count
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from game.art import embedding
from game.art.table.type import Face
from game.core.folders import user_folder
from game.core.problems import RefusalError
from game.saves.journal import LogLine
from game.saves.sitting import Sitting
from game.story import combat_events
from game.story import events as story
from game.story.adventure import Adventure
from game.story.box import Box

_PAGES = (story.EncounterBegan.type, story.EntryRead.type, story.PassageRead.type)
_DEEDS = (
    story.ChallengeAttempted.type,
    story.Recorded.type,
    story.LevelGained.type,
    story.FateChose.type,
    combat_events.ItemFound.type,
)
_FACES: tuple[Face, ...] = ("title", "prose", "body")
_SCENE_WIDTH, _PORTRAIT_WIDTH = 1000, 130


@dataclass
class Leaf:
    kind: str
    """An event's type, or "fight" or "deed"."""
    title: str = ""
    lines: list[str] = field(default_factory=list)
    picture: str | None = None


@dataclass
class Chapter:
    title: str
    story: list[str]
    scene: str | None
    leaves: list[Leaf] = field(default_factory=list)
    end: str = ""


def export(sitting: Sitting, path: Path | None = None) -> Path:
    """By default to a new file among the player's chronicles. Raises RefusalError."""
    text = page(sitting)
    path = path or _free_path(sitting.game.table.view().sheet.name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", errors="replace") as file:
            file.write(text)
    except OSError as error:
        raise RefusalError(f"{path} cannot be written: {error.strerror}.") from error
    return path


def page(sitting: Sitting) -> str:
    table, log = sitting.game.table, sitting.log()
    view = table.view()
    template = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True).from_string(
        files("game.printing").joinpath("chronicle.html").read_text(encoding="utf-8")
    )
    shown = {
        "view": view,
        "chapters": _chapters(table.box, log),
        "scene": cache(lambda key: embedding.banner(key, _SCENE_WIDTH)),
        "portrait": cache(lambda key: embedding.portrait(key, _PORTRAIT_WIDTH)),
    }
    letters = template.render(shown, fonts={})
    return template.render(shown, fonts={face: embedding.font(face, letters) for face in _FACES})


def _chapters(box: Box, log: Sequence[LogLine]) -> list[Chapter]:
    chapters: list[Chapter] = []
    adventure: Adventure | None = None
    fight: Leaf | None = None
    for line in log:
        title, *text = line.text.splitlines() or [""]
        if line.type == story.AdventureBegan.type:
            adventure, fight = box.adventures.get(line.page), None
            chapters.append(Chapter(title, text, adventure.outline.scene if adventure else None))
        elif not chapters or line.type == story.RuleTaught.type:
            continue
        elif line.type == story.AdventureEnded.type:
            chapters[-1].end, fight = line.text, None
        elif line.type in _PAGES:
            entry = adventure and line.type == story.EntryRead.type and adventure.entries.get(line.page)
            chapters[-1].leaves.append(Leaf(line.type, title, text, entry.picture if entry else None))
        elif line.type == combat_events.CombatBegan.type:
            chapters[-1].leaves.append(fight := Leaf("fight", lines=[line.text]))
        elif line.type in _DEEDS:
            chapters[-1].leaves.append(Leaf("deed", lines=[line.text]))
        elif fight:
            fight.lines.append(line.text)
            fight = None if line.type == combat_events.CombatWon.type else fight
    return chapters


def _free_path(name: str) -> Path:
    stem = "-".join(["chronicle", *re.findall(r"\w+", name.casefold())])
    paths = (user_folder() / "chronicles" / f"{stem}{f'-{n}' * (n > 1)}.html" for n in count(1))
    return next(path for path in paths if not path.exists())
