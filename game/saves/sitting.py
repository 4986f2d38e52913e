"""One sitting at a game: every answer is saved and written in the journal as it is given."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Self

from game import rulesets
from game.core.answers import NotAnOptionError, fate_of
from game.core.driver import Game
from game.core.events import Event
from game.core.language import later, tr
from game.core.problems import RefusalError
from game.quest.box import QuestBox
from game.saves import in_play, locks, snapshots
from game.saves.format import Save
from game.saves.in_play import Trail
from game.saves.journal import Journal, Kind, LogLine, Record
from game.saves.reopening import reopened
from game.saves.storage import SaveFile
from game.story.events import AdventureBegan, EncounterBegan
from game.story.showing import sheet
from game.story.state import TableOptions
from game.story.table import Table

__all__ = ["NOT_NOW", "LogLine", "Sitting"]

NOT_NOW = later("That can be changed once this action is over.")

Watch = Callable[[Table, Event], None]


class Sitting:
    def __init__(
        self,
        game: Game[Table],
        file: SaveFile | None,
        journal: Journal,
        packs: Mapping[str, Path],
        trail: Trail | None = None,
    ) -> None:
        self.game = game
        self.notices: list[str] = []
        """For the player. Whoever shows them clears them."""
        self._file = file
        self._journal = journal
        self._packs = _absolute(packs)
        self._unsaved: Save | None = None
        self._warned = False
        self._follow(trail)

    @classmethod
    def start(
        cls,
        table: Table,
        path: Path | None,
        packs: Mapping[str, Path] = MappingProxyType({}),
        watch: Watch | None = None,
    ) -> Self:
        """A new game. With no path it is never saved."""
        trail = in_play.follow(Trail(snapshots.as_json(table.state), (), _absolute(packs)))
        file = SaveFile(path) if path else None
        journal = Journal(file.beside("journal") if file else None, os.urandom(8).hex())
        game = Game(table, watch=partial(watch, table) if watch else None)
        if path:
            locks.hold(path)
        sitting = cls(game, file, journal, packs, trail)
        journal.add("start", game.events, state=trail.state, **_place(game))
        sitting._autosave()
        return sitting

    @classmethod
    def resume(
        cls,
        box: QuestBox,
        path: Path,
        watch: Watch | None = None,
        packs: Mapping[str, Path] | None = None,
        to_read: bool = False,
    ) -> Self:
        """A damaged save's backup is taken without asking. Raises RefusalError, with the file untouched.

        `packs` says where any that have moved are now. A game opened `to_read` is never locked or written.
        """
        file = SaveFile(path)
        game, journal, saved_packs, notices = reopened(box, file)
        if not to_read:
            locks.hold(path)
        sitting = cls(game, None if to_read else file, journal, {**saved_packs, **(packs or {})})
        sitting.notices += notices
        if notices:
            sitting._autosave()
        game.events, game.watch = [], partial(watch, game.table) if watch else None
        return sitting

    @property
    def saved(self) -> bool:
        """Whether the file holds the game as it now stands."""
        return self._file is not None and self._unsaved is None

    def answer(self, answer: str) -> list[Event]:
        with self._move("answer", answer=answer):
            events = self.game.answer(answer)
        kind: Kind = "darkness" if fate_of(answer) == "darkness" else "answer"
        self._journal.add(kind, events, answer=answer, **_place(self.game))
        self._autosave()
        return events

    @property
    def between_rolls(self) -> bool:
        """An option is changed by playing the action again, which must not roll its dice another way."""
        game = self.game
        asking = game.decision is not None and game.decision.kind == "dice"
        return not (game.bookmark.answers or game.table.dice_showing or asking)

    def set_options(self, options: TableOptions) -> None:
        """Raises NotAnOptionError if they would change a roll that is under way."""
        if not options.rolls_like(self.game.table.state.options):
            if not self.between_rolls:
                raise NotAnOptionError(tr(NOT_NOW))
            self.game.forget_the_past()
        self._amend("options", options, asdict(options))

    def rename(self, name: str) -> None:
        self._amend("name", name, name)

    def _amend(self, field: str, value: object, written: object) -> None:
        with self._move(field, **{field: written}):
            self.game.amend(lambda state: setattr(state, field, value))
        self._journal.add("amend", (), **{field: written})
        self._autosave()

    def undo(self) -> None:
        with self._move("undo"):
            self.game.undo()
        self._journal.take_back(1)
        self._journal.add("undo")
        self._autosave()

    def log(self) -> list[LogLine]:
        """All that has happened in this and earlier sittings, apart from what was undone."""
        return self._journal.log()

    def history(self) -> list[Record]:
        return self._journal.records()

    def keep(self) -> Path | None:
        """Tries again with a save that the disk refused. Returns where the game is, if it is saved."""
        if self._file and self._unsaved:
            self._write(self._file, self._unsaved)
        return self._file.path.absolute() if self._file and self.saved else None

    def _follow(self, trail: Trail | None = None) -> None:
        """From here on, unless the trail began earlier."""
        place = self.game.bookmark
        self._trail = trail or Trail(snapshots.as_json(place.state), place.answers, self._packs)
        self._trail.keep = self.keep
        in_play.follow(self._trail)

    @contextmanager
    def _move(self, kind: str, **details: object) -> Iterator[None]:
        """It is noted before it is made, since the move that fails is the one that a report needs."""
        in_play.follow(self._trail).moves.append({"kind": kind, **details})
        try:
            yield
        except RefusalError:
            self._trail.moves.pop()
            raise

    def _autosave(self) -> None:
        if self._file:
            self._unsaved = self._save()
            self._write(self._file, self._unsaved)

    def _write(self, file: SaveFile, save: Save) -> None:
        try:
            file.claim()
            # The journal goes first, so that the save names a record that exists. If it cannot be
            # written the save still may be, and matters more.
            try:
                self._journal.write()
            finally:
                file.write(save)
                self._unsaved = None
        except (OSError, RefusalError) as error:
            if not self._warned:
                self.notices.append(self._excuse(file, error))
            self._warned = True
        else:
            self._warned = False
        self._trail.unsaved = not self.saved
        while file.displaced:
            self.notices.append(
                tr(
                    "Another copy of Four Lanterns has saved this game meanwhile. What it played is kept "
                    "as a game of its own, in {path}.",
                    path=file.displaced.pop(),
                )
            )

    def _excuse(self, file: SaveFile, error: OSError | RefusalError) -> str:
        cause = (error.strerror if isinstance(error, OSError) else None) or str(error).removesuffix(".")
        return tr(
            "{what} cannot be saved in {parent}: {strerror}. You can play on, and saving is "
            "tried at every decision.",
            what=tr("The game’s journal") if self.saved else tr("The game"),
            parent=file.path.absolute().parent,
            strerror=cause,
        )

    def _save(self) -> Save:
        game, table = self.game, self.game.table
        return Save(
            game=self._journal.game,
            name=sheet(table).name,
            adventure=table.adventure.outline.title,
            level=table.level,
            pictures=tuple(each.picture for each in rulesets.of(table.state).members(table.state)),
            party=tuple(map(table.name_of, table.hero_ids())),
            place=table.encounter.title
            if table.state.encounter
            else tr("On the road") * bool(table.state.route),
            saved=datetime.now(UTC),
            result=game.result,
            packs=self._packs,
            rules=table.state.rules,
            state=snapshots.as_json(game.bookmark.state),
            answers=game.bookmark.answers,
            digest=snapshots.digest(game),
            journal=self._journal.head,
        )


def _place(game: Game[Table]) -> dict[str, object]:
    """Where an adventure or an encounter begins, the journal keeps enough to watch it again from there."""
    if not any(isinstance(event, AdventureBegan | EncounterBegan) for event in game.events):
        return {}
    return {"place": {"state": snapshots.as_json(game.bookmark.state), "answers": game.bookmark.answers}}


def _absolute(packs: Mapping[str, Path]) -> dict[str, Path]:
    return {name: folder.absolute() for name, folder in packs.items()}
