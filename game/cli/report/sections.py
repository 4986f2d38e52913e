"""The plots and graphs of each part of the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from game.cli.measures.encounters import Visits
from game.cli.measures.run import Run
from game.cli.measures.samples import Rate
from game.cli.measures.verdict import Verdict
from game.cli.report import plots
from game.cli.report.plots import Bar, Panel
from game.cli.report.story import StoryGraphs
from game.quest.rules import set_skirmish
from game.story.adventure import Outline
from game.story.view import EnemyView

# Light enough for a black whisker to show across them.
_WINS, _TIME, _DAMAGE = "#5aa398", "#d6ab5c", "#d4705f"


@dataclass(frozen=True)
class AdventureSection:
    key: str
    outline: Outline
    wins: Rate
    encounters: Sequence[tuple[str, Visits]]
    """With their titles."""
    by_encounter: Markup | None
    final_time: Markup | None
    story: StoryGraphs


@dataclass(frozen=True)
class EnemySection:
    verdict: Verdict
    card: EnemyView
    plot: Markup


def win_rates(run: Run) -> Markup:
    box, tally, wanted = run.box, run.tally, run.trial.wanted
    rates = [("Whole campaigns" if wanted.campaign else "All games", tally.wins)]
    if wanted.campaign:
        played = [key for key in adventures_of(run) if key in tally.adventures]
        rates += [(box.adventures[key].outline.title, tally.wins_in(key)) for key in played]
    if run.trial.random_party:
        name = partial(wanted.rulebook(box).class_name, box)
        rates += [(f"With the {name(key)}", rate) for key, rate in tally.wins_by_class.items()]
    return _shares("Won", rates, _WINS)


def endings(run: Run) -> Markup | None:
    campaign, tally = run.box.campaigns.get(run.trial.wanted.campaign or ""), run.tally
    if not (campaign and campaign.endings and tally.wins.count):
        return None
    rates = [
        (each.title, Rate(tally.endings[key], tally.wins.count)) for key, each in campaign.endings.items()
    ]
    return _shares("Endings of the campaigns won", rates, _TIME)


def fight(run: Run) -> list[Markup]:
    fights = run.tally.skirmishes
    if not fights.wins.of:
        return []
    return [
        plots.histogram("Damage that the party took", fights.damage, _DAMAGE),
        plots.histogram("Rounds that it lasted", fights.rounds, _TIME),
    ]


def adventures_of(run: Run) -> list[str]:
    wanted = run.trial.wanted
    if wanted.campaign:
        keys = run.box.campaigns[wanted.campaign].adventures
        return sorted(keys, key=lambda key: run.box.adventures[key].outline.level)
    return [wanted.adventure] if wanted.adventure else []


def adventure(run: Run, key: str) -> AdventureSection:
    tally, outline, story = run.tally, run.box.adventures[key].outline, StoryGraphs(run.box, key, run.tally)
    places = [node for node in story.overview.nodes.values() if node.kind == "encounter"]
    encounters = [(node.title, tally.visits_to(key, node.id)) for node in places]
    times, deadlines = tally.time_in(key), {each.time: "deadline" for each in outline.deadlines}
    return AdventureSection(
        key,
        outline,
        tally.wins_in(key),
        encounters,
        _by_encounter(outline.title, encounters) if tally.reached[key] else None,
        plots.histogram(f"Time as {outline.title} ended", times, _TIME, deadlines) if times else None,
        story,
    )


def enemy(run: Run, verdict: Verdict) -> EnemySection:
    plan, fights = verdict.comparison, verdict.fights
    card = set_skirmish(run.box, run.seed, level=plan.level).enemy_view(plan.enemy)
    panels = [
        Panel(
            "Damage taken", [Bar.of_mean(each.damage) for each in fights.values()], _DAMAGE, band=verdict.span
        ),
        Panel("Rounds", [Bar.of_mean(each.rounds) for each in fights.values()], _TIME),
        Panel("Won by the party", [Bar.of_rate(each.wins) for each in fights.values()], _WINS, shares=True),
    ]
    names = [f"{plan.copies} × {run.box.enemies[key].name}" for key in fights]
    caption = f"{card.name} beside the built-in enemies of level {plan.level}"
    return EnemySection(
        verdict, card, plots.bars(caption, names, panels, marked=list(fights).index(plan.enemy))
    )


def _shares(title: str, rates: Sequence[tuple[str, Rate]], colour: str) -> Markup:
    names = [f"{name} ({rate.count:,} of {rate.of:,})" for name, rate in rates]
    panel = Panel(title, [Bar.of_rate(rate) for _, rate in rates], colour, shares=True)
    return plots.bars(title, names, [panel])


def _by_encounter(title: str, encounters: Sequence[tuple[str, Visits]]) -> Markup:
    names, visits = zip(*encounters, strict=True)
    panels = [
        Panel("Won", [Bar.of_rate(each.wins) for each in visits], _WINS, shares=True),
        Panel("Time spent", [Bar.of_spread(each.time) for each in visits], _TIME),
        Panel("Damage taken", [Bar.of_spread(each.damage) for each in visits], _DAMAGE),
    ]
    return plots.bars(f"Wins, Time and damage in each encounter of {title}", names, panels)
