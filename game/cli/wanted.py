"""What the options of `play`, `text` and `simulate` ask to have played."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import click

from game.cli.options import BUILT_IN_CAMPAIGN, known

if TYPE_CHECKING:
    from game.quest.box import QuestBox
    from game.quest.rules import Party, Quest


@dataclass(frozen=True)
class Wanted:
    adventure: str | None = None
    campaign: str | None = None
    fight: str | None = None
    level: int | None = None
    arena: str | None = None
    skirmish: bool = False
    """One that the players set up."""

    def __post_init__(self) -> None:
        given = {"--adventure": self.adventure, "--campaign": self.campaign, "--fight": self.fight}
        flags = [flag for flag, value in given.items() if value is not None] + ["--skirmish"] * self.skirmish
        if len(flags) > 1:
            raise click.UsageError(f"Give {flags[0]} or {flags[1]}, not both.")
        if (self.level or self.arena) and not self.is_a_skirmish:
            raise click.UsageError(f"{'--level' if self.level else '--map'} goes with --fight.")

    @property
    def is_a_skirmish(self) -> bool:
        return self.skirmish or self.fight is not None

    @property
    def enemies(self) -> list[str]:
        return self.fight.split(",") if self.fight else []

    def settled(self, box: "QuestBox", whole_campaign: bool = False) -> "Wanted":
        """With every id checked. If nothing is asked for, the built-in campaign or its start."""
        from game.story.skirmish import MOST_ENEMIES

        if self.is_a_skirmish:
            enemies = [known("enemy", name, box.enemies) for name in self.enemies if name.strip()]
            if not self.skirmish and not 0 < len(enemies) <= MOST_ENEMIES:
                raise click.UsageError(
                    f"--fight takes 1 to {MOST_ENEMIES} enemies, with commas between them."
                )
            strongest = max((box.enemies[enemy].level for enemy in enemies), default=1)
            return replace(
                self,
                fight=",".join(enemies) or None,
                level=self.level or min(8, max(1, strongest)),
                arena=None if self.arena is None else known("map", self.arena, box.boards),
            )
        if self.campaign is not None or (whole_campaign and self.adventure is None):
            name = BUILT_IN_CAMPAIGN if self.campaign is None else self.campaign
            return Wanted(campaign=known("campaign", name, box.campaigns))
        first = box.campaigns[BUILT_IN_CAMPAIGN].start
        return Wanted(known("adventure", first if self.adventure is None else self.adventure, box.adventures))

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

    def starting_level(self, box: "QuestBox") -> int:
        if self.level:
            return self.level
        return box.adventures[self.adventure or box.campaigns[self.campaign or ""].start].outline.level

    def table(self, box: "QuestBox", seed: int, party: "Party | None" = None, name: str = "") -> "Quest":
        """Of one that is settled. Only a campaign begins with the choice of a party."""
        from game.quest.party import recruits
        from game.quest.rules import set_skirmish, set_table

        if self.is_a_skirmish:
            table = set_skirmish(
                box, seed, level=self.level or 1, enemies=self.enemies, map=self.arena, party=party
            )
        else:
            party = party or (None if self.campaign else recruits.suggested(box))
            table = set_table(box, seed, adventure=self.adventure, campaign=self.campaign, party=party)
        table.state.name = name
        return table
