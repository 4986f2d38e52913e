"""The report's one page. Everything that an author wrote reaches it through Jinja's escaping."""

from collections import Counter
from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from game.art import embedding, palette
from game.cli.measures.comparison import NUMBERS
from game.cli.measures.run import Run
from game.cli.measures.samples import Rate
from game.cli.report import findings, layout, sections
from game.cli.report.destination import SIGNATURE
from game.cli.report.graph import Node
from game.cli.report.story import campaign_graph
from game.core import words

Figure = tuple[str, str, str]
"""What it is, its value, and a remark."""


def page(run: Run) -> str:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(embed=embedding, draw=layout.draw, words=words, numbers=NUMBERS)
    wanted = run.trial.wanted
    adventures = [sections.adventure(run, key) for key in sections.adventures_of(run)]
    entries = [node for each in adventures for node in each.story.entries]
    title, kind, scene = _heading(run)
    body = templates.get_template("body.html").render(
        run=run,
        title=title,
        kind=kind,
        scene=scene,
        head_start=_head_start(run),
        figures=_figures(run, entries),
        findings=list(findings.findings(run, entries)),
        about_the_bot=findings.BOTS[run.trial.bot],
        win_rates=sections.win_rates(run),
        endings=sections.endings(run),
        campaign=campaign_graph(run.box, wanted.campaign, run.tally) if wanted.campaign else None,
        unread_passages=_unread_passages(run),
        fight=sections.fight(run),
        adventures=adventures,
        enemies=[sections.enemy(run, verdict) for verdict in run.verdicts],
    )
    # The fonts are cut to the letters of the body, so it is written first.
    return templates.get_template("page.html").render(
        title=title, body=Markup(body), letters=body + "&<>'\"", signature=Markup(SIGNATURE), palette=palette
    )


def _heading(run: Run) -> tuple[str, str, str | None]:
    """The title, what kind of thing was played, and a scene."""
    box, wanted = run.box, run.trial.wanted
    if wanted.campaign:
        campaign = box.campaigns[wanted.campaign]
        return campaign.title, "Campaign", campaign.map.scene if campaign.map else None
    if wanted.adventure:
        outline = box.adventures[wanted.adventure].outline
        return outline.title, f"Level {outline.level} adventure", outline.scene
    counts = Counter(wanted.rulebook(box).enemies(box)[key].name for key in wanted.enemies)
    title = words.listed(f"{count} × {name}" if count > 1 else name for name, count in counts.items())
    return title, f"Level {wanted.level} skirmish", "causeway"


def _head_start(run: Run) -> str:
    """How the games began, if not as a player's would."""
    wanted, start = run.trial.wanted, run.trial.wanted.start
    parts = [
        *([f"in the encounter {start.encounter}"] if start.encounter else []),
        *([f"at Time {start.time}"] if start.time else []),
        *([f"at level {wanted.level}"] if wanted.level and not wanted.fight else []),
    ]
    given = [*(f"{name} = {count}" for name, count in (*start.records, *start.flags)), *start.items]
    return ", ".join(parts + [f"with {words.listed(given)}"] * bool(given))


def _figures(run: Run, entries: Sequence[Node]) -> list[Figure]:
    tally, wanted = run.tally, run.trial.wanted
    games, visits = tally.wins.of, tally.encounters.values()
    damage, knockouts = sum(each.damage.sum for each in visits), sum(each.knockouts.sum for each in visits)
    figures = [
        ("Won", str(tally.wins), f"likely {tally.wins.likely_words}"),
        ("Damage a game", f"{damage / games:,.1f}", f"and {knockouts / games:.1f} knockouts"),
    ]
    if wanted.campaign:
        defeats = sum(times for attempt, times in tally.attempts.items() if not attempt.won)
        figures.append(("Defeats a game", f"{defeats / games:.1f}", "a lost adventure is replayed"))
    else:
        name = "Time at the end" if wanted.adventure else "Rounds"
        length = tally.time_in(wanted.adventure) if wanted.adventure else tally.skirmishes.rounds
        figures.append((name, f"{length.mean:.1f}", length.usual_words))
    if entries:
        read = Rate(sum(node.standing == "reached" for node in entries), len(entries))
        figures.append(("Entries read", str(read), f"{read.count} of {read.of}"))
    return figures


def _unread_passages(run: Run) -> list[tuple[str, str]]:
    """The id and title of each page of a campaign's endings and epilogue."""
    key = run.trial.wanted.campaign
    if not key:
        return []
    campaign = run.box.campaigns[key]
    passages = (*campaign.endings.items(), *campaign.epilogue.items())
    return [(name, each.title) for name, each in passages if not run.tally.entries[f"{key}/{name}"]]
