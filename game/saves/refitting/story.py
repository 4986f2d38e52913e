"""The part of the fitting that every rule set shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar, cast

from game import rulesets
from game.core.language import later, tr
from game.core.problems import RefusalError
from game.quest.box import QuestBox
from game.saves import references
from game.saves.refitting.heirs import Heirs
from game.story.adventure import Encounter
from game.story.state import StoryState
from game.story.table import Table

T = TypeVar("T", bound=Table)
Heir = Callable[[str], str | None]

_KINDS = {
    "adventure": later("adventure"),
    "campaign": later("campaign"),
    "card": later("card"),
    "challenge": later("challenge"),
    "companion": later("companion"),
    "condition": later("condition"),
    "enemy": later("enemy"),
    "entry": later("entry"),
    "flag": later("flag"),
    "monster": later("monster"),
    "record": later("record"),
    "status": later("status"),
    "token": later("token"),
}


class PlaceGoneError(RefusalError):
    """The adventure, encounter, combat or map at which the game stood is no longer there."""


def arriving_at(state: StoryState) -> str | None:
    """The encounter whose opening page the next action reads."""
    return state.agenda[0].subject if state.agenda and state.agenda[0].kind == "encounter" else None


def is_over(state: StoryState) -> bool:
    """Nothing is left of the adventure but its ending."""
    closing = ("end", "ending", "epilogue", "close")
    return bool(state.result or (state.agenda and state.agenda[0].kind in closing))


def followed(keys: Iterable[str | None], heir: Heir) -> tuple[str, ...]:
    return tuple(filter(None, (heir(key) for key in keys if key)))


def followed_counts(counts: Mapping[str, int], heir: Heir) -> dict[str, int]:
    return {new: count for key, count in counts.items() if (new := heir(key))}


class Fitting(ABC, Generic[T]):
    def __init__(self, state: StoryState, box: QuestBox, was: QuestBox | None = None) -> None:
        self.box, self.was, self.heirs = box, was, Heirs(box.renamed)
        self.new = cast(T, rulesets.reopen(box, state.copy()))
        self.old = cast(T, rulesets.reopen(was, state.copy())) if was else None
        self.adventures = [key for key, each in box.adventures.items() if each.outline.rules == state.rules]
        self.notes: list[str] = []

    def run(self) -> tuple[StoryState, list[str]]:
        state = self.new.state
        if self.was and arriving_at(state):
            # Arriving clears the table anyway, so it does not matter what became of the place before.
            rulesets.reopen(self.was, state).refresh("encounter")
            self.clear_the_map()
        self.follow_the_course()
        record = self.missed("record", self.heir(self.box.records, self.was.records if self.was else None))
        state.records = followed_counts(state.records, record)
        state.records_before = followed_counts(state.records_before, record)
        self.fit_decks()
        self._require(RefusalError, "class", "card", "campaign", "enemy", "monster")
        self._require(PlaceGoneError, "adventure", "map")
        self._story()
        self._require(PlaceGoneError, "encounter", "combat in")
        self.fit_company()
        self._require(RefusalError, "companion")
        self._map()
        if state.encounter and not state.skirmish:
            self._encounter(self.new.encounter)
        if self.old and self.new.level != self.old.level and state.phase not in ("muster", "level"):
            self.fit_level()
            self.notes.append(f"The party is now of level {self.new.level}, as the adventure is.")
        self._wounds()
        self._require(RefusalError)
        return state, list(dict.fromkeys(self.notes))

    @abstractmethod
    def fit_decks(self) -> None:
        """Follow the cards that were renamed, and drop those that play can do without."""

    @abstractmethod
    def fit_company(self) -> None:
        """The same for what the rule set keeps of the adventure's own things, such as companions."""

    @abstractmethod
    def fit_figures(self) -> None:
        """Find room on the map for all that stood where there is none now."""

    @abstractmethod
    def fit_level(self) -> None: ...

    @abstractmethod
    def clear_the_figures(self) -> None: ...

    @abstractmethod
    def damage(self) -> dict[str, int]:
        """The state's own."""

    @abstractmethod
    def seems_up(self, hero: str) -> bool:
        """Judged without the Hit Points that they had."""

    def heir(self, now: Collection[str], was: Mapping[str, object] | None = None, owner: str = "") -> Heir:
        return partial(self.heirs.of, now=now, was=was, owner=owner)

    def own(self, now: Collection[str], was: Mapping[str, object] | None = None) -> Heir:
        """Among ids that are the adventure's own."""
        return self.heir(now, was, self.new.state.adventure)

    def missed(self, kind: str, heir: Heir) -> Heir:
        """The same, but it names what has no heir."""

        def naming(key: str) -> str | None:
            if (found := heir(key)) is None:
                self.notes.append(tr("The {kind} '{key}' is gone.", kind=tr(_KINDS[kind]), key=key))
            return found

        return naming

    def held(self, hero: str, keys: Iterable[str], heir: Heir) -> None:
        self.notes += [
            tr("The card '{key}' is gone, so {hero} no longer has it.", key=key, hero=hero)
            for key in keys
            if not heir(key)
        ]

    def enemy(self) -> Heir:
        rulebook = rulesets.of(self.new.state)
        return self.heir(rulebook.enemies(self.box), rulebook.enemies(self.was) if self.was else None)

    def follow_the_course(self) -> None:
        """An adventure or a map that has gone keeps its id, to be named."""
        state, adventure = self.new.state, self.heir(self.adventures)
        if state.campaign and not self.was:
            state.campaign = self.missed("campaign", self.heir(self.box.campaigns))(state.campaign)
            if not state.campaign:
                state.agenda = tuple(task for task in state.agenda if task.kind not in ("ending", "epilogue"))
        state.route = followed(state.route, self.missed("adventure", adventure))
        state.enemies_met = tuple(self.enemy()(key) or key for key in state.enemies_met)
        if fight := state.skirmish:
            enemies = followed(fight.enemies, self.missed("enemy", self.enemy()))
            arena = self.heir(self.box.boards)(fight.map) or fight.map
            state.skirmish = replace(fight, map=arena, enemies=fight.enemies if self.was else enemies)
        else:
            state.adventure = adventure(state.adventure) or state.adventure

    def clear_the_map(self) -> None:
        state = self.new.state
        state.encounter = None
        state.challenges = state.sprung = state.open_doors = state.vanished = state.waiting = ()
        state.phase = "explore" if state.phase == "combat" else state.phase
        self.clear_the_figures()

    def _require(self, refusal: type[RefusalError], *kinds: str) -> None:
        for kind, key in references.missing(self.box, self.new.state):
            if not kinds or kind in kinds:
                raise refusal(tr("The {kind} '{key}' is gone", kind=kind, key=key))

    def _story(self) -> None:
        state, now, was = self.new.state, self.new.adventure, self.old.adventure if self.old else None
        encounter = self.own(now.encounters, was.encounters if was else None)
        entry = self.missed("entry", self.own(now.entries, was.entries if was else None))
        flag = self.missed("flag", self.own(now.flags, was.flags if was else None))
        if state.encounter and (heir := encounter(state.encounter)):
            state.encounter = heir
        elif state.encounter and (arriving_at(state) or is_over(state)):
            self.clear_the_map()
        state.flags = {
            key: min(count, now.flags[key].of or count)
            for key, count in followed_counts(state.flags, flag).items()
        }
        ahead = state.head_start
        flags = tuple(followed_counts(dict(ahead.flags), flag).items())
        state.head_start = replace(
            ahead, encounter=ahead.encounter and encounter(ahead.encounter), flags=flags
        )
        passage = self._passage()
        state.ending = state.ending and passage(state.ending)
        heirs: dict[str, Heir] = {
            "encounter": lambda key: encounter(key) or key,
            "entry": entry,
            "ending": passage,
            "epilogue": passage,
        }
        subjects = (heirs.get(task.kind, str)(task.subject) for task in state.agenda)
        state.agenda = tuple(
            replace(task, subject=subject)
            for task, subject in zip(state.agenda, subjects, strict=True)
            if subject is not None
        )

    def _passage(self) -> Heir:
        key = self.new.state.campaign or ""
        campaign = self.box.campaigns.get(key)
        passages = [*campaign.endings, *campaign.epilogue] if campaign else []
        return self.missed("entry", self.heir(passages, owner=key))

    def _map(self) -> None:
        state, board = self.new.state, self.new.whole_board
        state.open_doors = tuple(sorted(followed(state.open_doors, self.own(board.doors))))
        vanished = followed(state.vanished, self.own(board.spaces))
        state.vanished = () if set(vanished) == set(board.spaces) else vanished
        self.fit_figures()

    def _encounter(self, now: Encounter) -> None:
        state = self.new.state
        state.sprung = followed(state.sprung, self.own(now.watchers))
        if self.old:
            self._lay_out(self.old.encounter, now)
        else:
            state.challenges = followed(state.challenges, self.missed("challenge", self.own(now.challenges)))

    def _lay_out(self, was: Encounter, now: Encounter) -> None:
        """What the author has laid out or taken away is so at once. What play has done stays done."""
        state = self.new.state
        before, after = _laid_out(was), _laid_out(now)
        added = [
            key
            for key in after
            if key not in before and (self.new.in_combat or not now.challenges[key].actions)
        ]
        state.challenges = tuple(
            key
            for key, challenge in now.challenges.items()
            if key in added or (key in state.challenges and (key in after or key not in before))
            if self.new.has_room_for(challenge)
        )
        shut = set(was.open_doors) - set(now.open_doors)
        opened = set(now.open_doors) - set(was.open_doors)
        if shut or opened:
            state.open_doors = tuple(sorted(set(state.open_doors) - shut | opened))
        if _opening(was) != _opening(now):
            self.notes.append("How this encounter begins has changed. Restart it to see.")

    def _wounds(self) -> None:
        """Nobody falls because a number on a card was changed. In a trial nobody gets up, either."""
        table = self.new
        for figure, damage in self.damage().items():
            hp = table.health(figure) + damage
            if self.old:
                self.damage()[figure] = min(damage, hp - 1) if self.old.is_up(figure) else hp
            elif damage >= hp and not table.beaten:
                self.damage()[figure] = hp - (figure not in table.hero_ids() or self.seems_up(figure))


def _laid_out(encounter: Encounter) -> list[str]:
    return [key for key, challenge in encounter.challenges.items() if not challenge.hidden]


def _opening(encounter: Encounter) -> object:
    fight = encounter.combat
    return encounter.start, encounter.setup, encounter.companions, fight and (fight.enemies, fight.setup)
