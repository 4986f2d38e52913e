"""What the options of `play`, `text` and `simulate` ask to have played."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from game.cli.options import BUILT_IN_CAMPAIGN, known
from game.cli.start import Start
from game.core import words

if TYPE_CHECKING:
    from game.packs.library import Library
    from game.quest.box import QuestBox
    from game.rulesets import Party, Rulebook
    from game.story.state import Difficulty
    from game.story.table import Table


@dataclass(frozen=True)
class Wanted:
    adventure: str | None = None
    campaign: str | None = None
    fight: str | None = None
    level: int | None = None
    arena: str | None = None
    skirmish: bool = False
    """One that the players set up."""
    start: Start = field(default_factory=Start)
    difficulty: "Difficulty" = "rulebook"
    joins_at: str | None = None
    """The adventure at which a campaign is taken up, once the encounter to start at has been found."""
    rules: str | None = None

    def __post_init__(self) -> None:
        given = {"--adventure": self.adventure, "--campaign": self.campaign, "--fight": self.fight}
        flags = [flag for flag, value in given.items() if value is not None] + ["--skirmish"] * self.skirmish
        if len(flags) > 1:
            raise click.UsageError(f"Give {flags[0]} or {flags[1]}, not both.")
        if self.arena and not self.is_a_skirmish:
            raise click.UsageError("--map goes with --fight.")
        if self.rules and not self.is_a_skirmish:
            raise click.UsageError("--rules goes with --fight. An adventure has its own.")
        misplaced = [flag for flag in self.start.given if self.skirmish or flag != "--item"]
        if self.is_a_skirmish and misplaced:
            raise click.UsageError(f"{misplaced[0]} goes with an adventure, not with {flags[0]}.")

    @property
    def is_a_skirmish(self) -> bool:
        return self.skirmish or self.fight is not None

    @property
    def is_a_trial(self) -> bool:
        """It begins as no player's game could."""
        return bool(self.start.given or (self.level and not self.is_a_skirmish))

    @property
    def enemies(self) -> list[str]:
        return self.fight.split(",") if self.fight else []

    def packs(self, given: Sequence[Path]) -> tuple[Path, ...]:
        """Those given, and the installed ones that its ids are of."""
        from game.packs.finding import with_named

        return with_named(given, self.adventure, self.campaign, self.fight, self.arena)

    def in_pack(self, box: "QuestBox", own: Sequence[str]) -> "Wanted":
        """If nothing is asked for, the author's own adventure."""
        asked = (self.adventure, self.campaign, self.fight, self.start.encounter)
        return replace(self, adventure=first_of(box, own)) if asked == (None,) * len(asked) else self

    def settled(self, box: "QuestBox", whole_campaign: bool = False, own: Sequence[str] = ()) -> "Wanted":
        """With every id checked. `own` are the author's adventures, which a trial looks at first.

        If nothing is asked for, it is the built-in campaign or its start.
        """
        wanted = self._skirmish(box) if self.is_a_skirmish else self._story(box, whole_campaign, own)
        rulebook = wanted.rulebook(box)
        if (wanted.level or 1) > rulebook.top_level:
            raise click.UsageError(f"Heroes of the {rulebook.id} rules go up to level {rulebook.top_level}.")
        neighbour = wanted.first_adventure(box) or next(iter([*own, *wanted.enemies]), "")
        return replace(wanted, start=wanted.start.settled(box, neighbour, rulebook.items(box)))

    def _skirmish(self, box: "QuestBox") -> "Wanted":
        from game.rulesets import RULEBOOKS
        from game.story.skirmish import MOST_ENEMIES

        names = [name for name in self.enemies if name.strip()]
        rulebooks = (
            [RULEBOOKS[known("rule set", self.rules, RULEBOOKS)]] if self.rules else RULEBOOKS.values()
        )
        rulebook = max(
            rulebooks, key=lambda each: sum(name.strip().casefold() in each.enemies(box) for name in names)
        )
        cards = rulebook.enemies(box)
        enemies = [known("enemy", name, cards) for name in names]
        if not self.skirmish and not 0 < len(enemies) <= MOST_ENEMIES:
            raise click.UsageError(f"--fight takes 1 to {MOST_ENEMIES} enemies, with commas between them.")
        strongest = max((cards[enemy].level for enemy in enemies), default=1)
        return replace(
            self,
            rules=rulebook.id,
            fight=",".join(enemies) or None,
            level=self.level or min(rulebook.top_level, max(1, strongest)),
            arena=None if self.arena is None else known("map", self.arena, box.boards),
        )

    def _story(self, box: "QuestBox", whole_campaign: bool, own: Sequence[str]) -> "Wanted":
        if self.campaign is not None or (whole_campaign and self.adventure is None and not self.is_a_trial):
            key = known(
                "campaign", BUILT_IN_CAMPAIGN if self.campaign is None else self.campaign, box.campaigns
            )
            adventure, start = box.campaigns[key].start, self.start
            if start.encounter is not None:
                adventure, start = start.located(box, box.campaigns[key].adventures)
            return replace(self, campaign=key, joins_at=adventure, start=start)
        adventure, start = self._adventure(box, own if self.is_a_trial else ())
        return replace(self, adventure=adventure, start=start)

    def _adventure(self, box: "QuestBox", own: Sequence[str]) -> tuple[str, Start]:
        if self.adventure is not None:
            key = known("adventure", self.adventure, box.adventures)
            return (key, self.start) if self.start.encounter is None else self.start.located(box, [key])
        if self.start.encounter is None:
            return first_of(box, own), self.start
        return self.start.located(box, own or [first_of(box, ())], list(box.adventures))

    def route(self, box: "QuestBox", written: str) -> tuple[str, ...]:
        """The adventures that --route names, by their ids or by a letter for each branch."""
        if not written:
            return ()
        if not self.campaign:
            raise click.UsageError("--route goes with --campaign.")
        forks = (tuple(way.adventure for way in ways) for ways in box.campaigns[self.campaign].next.values())
        branches = [fork for fork in dict.fromkeys(forks) if len(fork) > 1]
        places = [ord(letter) - ord("a") for letter in written.casefold().replace(",", "")]
        if len(places) == len(branches) and all(
            0 <= n < len(fork) for n, fork in zip(places, branches, strict=True)
        ):
            return tuple(fork[n] for n, fork in zip(places, branches, strict=True))
        choices = [key for fork in branches for key in fork]
        route = tuple(known("branch of this campaign", name, choices) for name in written.split(","))
        if clash := next((fork for fork in branches if len(set(fork) & set(route)) > 1), None):
            raise click.UsageError(f"A route takes only one of {' and '.join(clash)}.")
        return route

    def first_adventure(self, box: "QuestBox") -> str | None:
        """None for a skirmish."""
        return self.adventure or self.joins_at or (self.campaign and box.campaigns[self.campaign].start)

    def rulebook(self, box: "QuestBox") -> "Rulebook[Any]":
        from game import rulesets

        return (
            rulesets.named(self.rules) if self.rules else rulesets.for_story(box, self.first_adventure(box))
        )

    def starting_level(self, box: "QuestBox") -> int:
        return self.level or box.adventures[self.first_adventure(box) or ""].outline.level

    def table(self, box: "QuestBox", seed: int, party: "Party | None" = None, name: str = "") -> "Table":
        """Of one that is settled. Only a player's campaign begins with the choice of a party."""
        from game.story.state import HeadStart

        start, rulebook, adventure = self.start, self.rulebook(box), self.first_adventure(box)
        if self.is_a_skirmish:
            table = rulebook.set_skirmish(
                box, seed, level=self.level or 1, enemies=self.enemies, map=self.arena, party=party
            )
        else:
            mustered = self.campaign and not self.is_a_trial
            table = rulebook.set_table(
                box,
                seed,
                adventure=adventure,
                campaign=self.campaign,
                party=party or (None if mustered else rulebook.suggested(box, adventure)),
                head_start=HeadStart(start.encounter, start.time, self.level, start.flags),
            )
        state = table.state
        state.options = replace(state.options, difficulty=self.difficulty)
        state.name = name
        rulebook.hand_out(box, state, start.items)
        # That none were saved is worth a line too.
        state.records = {key: n for key, n in dict(start.records).items() if n or box.records[key].counted}
        return table


def adventures_in(library: "Library", folders: Sequence[Path]) -> list[str]:
    """Those of the last of these packs that has any."""
    for folder in reversed(folders):
        prefixes = tuple(
            f"{name}:" for name, its in library.packs.items() if its.resolve() == folder.resolve()
        )
        if found := [key for key in library.box.adventures if key.startswith(prefixes)]:
            return found
    return []


def first_of(box: "QuestBox", own: Sequence[str]) -> str:
    """A pack's only adventure, or the one that its campaign starts with. With none, the built-in first."""
    if not own:
        return box.campaigns[known("campaign", BUILT_IN_CAMPAIGN, box.campaigns)].start
    starts = [key for key in own if any(each.start == key for each in box.campaigns.values())] or own
    if len(starts) > 1:
        raise click.UsageError(
            f"The pack has several adventures. Give --adventure {words.listed(own, 'or')}."
        )
    return starts[0]
