"""A file that is dropped on the window is installed as a pack, whatever is showing."""

from pathlib import Path

from game.art.palette import WINE
from game.core import language
from game.core.language import tr
from game.core.problems import BrokenFileError, RefusalError
from game.packs.installed import packs_folder
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame
from game.ui.kit.style import BOLD_PRINT, PRINT
from game.ui.screens import dialogs
from game.ui.screens.packs import Packs
from game.ui.screens.saved_games import SavedGames
from game.ui.screens.title import Title
from game.ui.stage import Stage

_MOST_PROBLEMS = 6


def receive(stage: Stage, path: Path) -> None:
    """Files that are dropped together come one by one, and share a notice."""
    if stage.dialogs and isinstance(arrivals := stage.dialogs[-1], _Arrivals):
        arrivals.waiting.append(path)
    else:
        stage.open(_Arrivals(stage, path))


class _Arrivals:
    def __init__(self, stage: Stage, path: Path) -> None:
        self.waiting = [path]
        self._stage = stage
        self._reports: list[tuple[str, str]] = []
        self._refused = 0
        self._busy = dialogs.busy(self._stage, tr("Unpacking…"), self._install)
        self._notice = self._busy

    def __call__(self, frame: Frame) -> None:
        (self._busy if self.waiting else self._notice)(frame)

    def _install(self) -> None:
        stage = self._stage
        self._reports += map(self._report, self.waiting)
        self.waiting.clear()
        if isinstance(stage.screen, Title):
            stage.screen.look_around()
            # These lists are now out of date.
            stage.dialogs[:] = [each for each in stage.dialogs if not isinstance(each, Packs | SavedGames)]
        every = self._refused == len(self._reports)
        title = tr("Not Installed") if every else tr("Partly Installed") if self._refused else tr("Installed")
        self._notice = dialogs.reading(stage, title, self._write, 1000)

    def _report(self, path: Path) -> tuple[str, str]:
        from game.sharing.installing import install

        try:
            arrival = install(path, self._stage.packs_in_play)
        except RefusalError as refusal:
            self._refused += 1
            cause = _in_short(refusal).replace(f"{path}: ", "").replace(str(path), path.name)
            return tr("{path} was not installed, and nothing has changed.", path=path.name or path), cause
        label, lines = arrival.label, []
        if label.holds:
            lines.append(tr("It has {holds}. You will find it on the title screen.", holds=label.holds))
        if arrival.replaced:
            kept = arrival.replaced.relative_to(packs_folder().parent)
            lines.append(tr("What it replaced is kept in {kept} until the next update.", kept=kept))
        news = (
            tr("{label} is updated.", label=label.title)
            if arrival.replaced
            else tr("{label} is ready to play.", label=label.title)
        )
        return news, "\n".join(lines)

    def _write(self, column: Column) -> None:
        for heading, text in self._reports:
            column.text(heading, BOLD_PRINT.sized(28).coloured(WINE))
            column.gap(4)
            column.text(text, PRINT.sized(26))
            column.gap(18)


def _in_short(refusal: RefusalError) -> str:
    if not isinstance(refusal, BrokenFileError):
        return str(refusal)
    lines = [
        tr("{file}, line {line}: {message}", file=each.file, line=each.line, message=each.message)
        for each in refusal.problems[:_MOST_PROBLEMS]
    ]
    if more := len(refusal.problems) - len(lines):
        lines.append(tr("And {more_errors}.", more_errors=language.counted(more, "more error")))
    return "\n".join(lines)
