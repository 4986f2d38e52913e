"""One use of `lanterns simulate`: the games that were asked for, and the skirmishes that compare enemies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from game.cli import simulation
from game.cli.measures.comparison import Comparison
from game.cli.measures.verdict import Verdict
from game.cli.simulation import Trial
from game.cli.tally import Tally
from game.quest.box import QuestBox

# Rich's own half a minute can hold less than one campaign.
_SECONDS_THAT_SET_THE_PACE = 600


@dataclass(frozen=True)
class Run:
    box: QuestBox
    trial: Trial
    seed: int
    tally: Tally
    verdicts: Sequence[Verdict]

    @property
    def unreached(self) -> dict[str, list[str]]:
        return self.tally.unreached(self.box, self.trial.wanted)

    def as_json(self) -> dict[str, Any]:
        return {
            "seed": self.seed,
            **self.tally.as_json(),
            "unreached": self.unreached,
            "comparisons": {each.comparison.enemy: each.as_json() for each in self.verdicts},
        }


def measure(
    box: QuestBox,
    trial: Trial,
    seeds: range,
    comparisons: Sequence[Comparison],
    skirmishes: int,
    jobs: int | None,
) -> Run:
    """A rival that several comparisons share is fought only once."""
    bouts = {bout: Tally() for each in comparisons for bout in each.trials.values()}
    tally, shared_seeds = Tally(), range(seeds.start, seeds.start + skirmishes)
    series = [(trial, seeds), *((bout, shared_seeds) for bout in bouts)]
    outcomes = simulation.play_series(box, series, jobs or simulation.jobs_for(box, series))
    with _progress() as progress:
        playing = progress.add_task("Playing", total=len(seeds))
        comparing = progress.add_task("Comparing", total=len(bouts) * skirmishes, visible=bool(bouts))
        tallies = [tally, *bouts.values()]
        for number, outcome in outcomes:
            tallies[number].add(outcome)
            progress.advance(comparing if number else playing)
    return Run(box, trial, seeds.start, tally, [_verdict(box, each, bouts) for each in comparisons])


def _verdict(box: QuestBox, comparison: Comparison, bouts: Mapping[Trial, Tally]) -> Verdict:
    return Verdict(box, comparison, {enemy: bouts[bout] for enemy, bout in comparison.trials.items()})


def _progress() -> Progress:
    return Progress(
        TextColumn("{task.description}"),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
        refresh_per_second=4,
        speed_estimate_period=_SECONDS_THAT_SET_THE_PACE,
    )
