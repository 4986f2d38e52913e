"""One sitting at a game: every answer is saved and written in the journal as it is given."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Self

from game import rulesets
from game.core import language
from game.core.answers import NotAnOptionError, fate_of
from game.core.driver import Game
from game.core.events import Event
from game.core.language import later, tr
from game.core.problems import RefusalError
from game.quest.box import QuestBox
from game.saves import references, snapshots
from game.saves.format import Save
from game.saves.journal import Journal, Kind, LogLine, Record
from game.saves.storage import SaveFile
from game.story.events import AdventureBegan, EncounterBegan
from game.story.showing import sheet
from game.story.state import StoryState, TableOptions
from game.story.table import Table

__all__ = ["NOT_NOW", "LogLine", "Sitting", "met_in", "saved_state"]

NOT_NOW = later("That can be changed once this action is over.")

Watch = Callable[[Table, Event], None]


class Sitting:
    def __init__(
        self, game: Game[Table], file: SaveFile | None, journal: Journal, packs: Mapping[str, Path]
    ) -> None:
        self.game = game
        self.notices: list[str] = []
        """For the player. Whoever shows them clears them."""
        self.saved = False
        """Whether the file holds the game as it now stands."""
        self._file = file
        self._journal = journal
        self._packs = {name: folder.absolute() for name, folder in packs.items()}
        self._warned = False

    @classmethod
    def start(
        cls,
        table: Table,
        path: Path | None,
        packs: Mapping[str, Path] = MappingProxyType({}),
        watch: Watch | None = None,
    ) -> Self:
        """A new game. With no path it is never saved."""
        opening = snapshots.as_json(table.state)
        file = SaveFile(path) if path else None
        journal = Journal(file.beside("journal") if file else None, os.urandom(8).hex())
        sitting = cls(Game(table, watch=partial(watch, table) if watch else None), file, journal, packs)
        journal.add("start", sitting.game.events, state=opening, **_place(sitting.game))
        sitting._autosave()
        return sitting

    @classmethod
    def resume(
        cls, box: QuestBox, path: Path, watch: Watch | None = None, packs: Mapping[str, Path] | None = None
    ) -> Self:
        """Raises RefusalError, with the file untouched. `packs` says where any that have moved are now."""
        file = SaveFile(path)
        save, state = _read(box, file)
        replayed = _replay(rulesets.reopen(box, state.copy()), save)
        game = replayed or Game(rulesets.reopen(box, state))
        journal = Journal(file.beside("journal"), save.game, save.journal)
        sitting = cls(game, file, journal, save.packs | dict(packs or {}))
        if file.damage:
            sitting.notices.append(
                tr(
                    "The save was damaged ({damage}), so the game goes on from its newest good backup. "
                    "The damaged file is kept as {refuge}.",
                    damage=file.damage,
                    refuge=file.refuge(),
                )
            )
        if replayed is None:
            journal.take_back(sum(fate_of(answer) != "darkness" for answer in save.answers))
            journal.add("restart", game.events)
            sitting.notices.append(
                tr("The game’s content has changed since this was saved, so the last action starts again.")
            )
        if sitting.notices:
            sitting._autosave()
        else:
            sitting.saved = True
        game.events, game.watch = [], partial(watch, game.table) if watch else None
        return sitting

    def answer(self, answer: str) -> list[Event]:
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
        self.game.amend(lambda state: setattr(state, field, value))
        self._journal.add("amend", (), **{field: written})
        self._autosave()

    def undo(self) -> None:
        self.game.undo()
        self._journal.take_back(1)
        self._journal.add("undo")
        self._autosave()

    def log(self) -> list[LogLine]:
        """All that has happened in this and earlier sittings, apart from what was undone."""
        return self._journal.log()

    def history(self) -> list[Record]:
        return self._journal.records()

    def _autosave(self) -> None:
        if self._file is None:
            return
        self.saved = False
        try:
            # The journal goes first, so that the save names a record that exists. If it cannot be
            # written the save still may be, and matters more.
            try:
                self._journal.write()
            finally:
                self._file.write(self._save())
                self.saved = True
        except OSError as error:
            if not self._warned:
                what = tr("The game’s journal") if self.saved else tr("The game")
                self.notices.append(
                    tr(
                        "{what} cannot be saved in {parent}: {strerror}. You can play on, and saving is "
                        "tried at every decision.",
                        what=what,
                        parent=self._file.path.absolute().parent,
                        strerror=error.strerror or error,
                    )
                )
            self._warned = True
        else:
            self._warned = False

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


def saved_state(box: QuestBox, path: Path) -> StoryState:
    return _read(box, SaveFile(path))[1]


def met_in(paths: Iterable[Path], rules: str = rulesets.QUEST.id) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The cards, and the enemies, that the games by these rules have met. An unreadable one adds none."""
    states = []
    for path in paths:
        with suppress(RefusalError):
            states.append(snapshots.state_of(SaveFile(path).read()))
    states = [state for state in states if state.rules == rules]
    cards = dict.fromkeys(card for state in states for card in state.met)
    return tuple(cards), tuple(dict.fromkeys(enemy for state in states for enemy in state.enemies_met))


def _read(box: QuestBox, file: SaveFile) -> tuple[Save, StoryState]:
    save = file.read()
    try:
        state = snapshots.state_of(save)
        _require_content(box, state, save.packs)
    except RefusalError as error:
        raise RefusalError(
            tr("{path} cannot be opened: {error}. It was left as it is.", path=file.path, error=error)
        ) from error
    return save, state


def _require_content(box: QuestBox, state: StoryState, packs: Mapping[str, Path]) -> None:
    if lost := references.missing(box, state):
        things = language.listed(f"the {kind} '{key}'" for kind, key in lost)
        sources = "".join(
            f". The game was saved with the pack '{name}', from {folder}"
            for name, folder in packs.items()
            if any(key.startswith(f"{name}:") for _, key in lost)
        )
        raise RefusalError(f"it needs {things}, which cannot be found{sources}")


def _replay(table: Table, save: Save) -> Game[Table] | None:
    """None if the saved answers no longer lead to where they did."""
    with suppress(RefusalError):
        game = Game(table, save.answers)
        if snapshots.digest(game) == save.digest:
            return game
    return None
