"""Between adventures: trying a lost one again, and going on from one that is won."""

from game.core.decisions import GROUP, Decision, Flow, Option
from game.effects.context import Context
from game.story.state import Task
from game.story.table import Table


def afterwards(table: Table, won: bool) -> Flow[bool]:
    """True if the campaign goes on."""
    return _go_on(table) if won else _try_again(table)


def _try_again(table: Table) -> Flow[bool]:
    options = [Option("replay", "Try again", "replay"), Option("give-up", "End the campaign", "give-up")]
    chosen = yield Decision("defeat", GROUP, "The adventure is lost. Play it again?", options)
    if chosen.kind == "replay":
        table.plan(Task("begin"))
    return chosen.kind == "replay"


def _go_on(table: Table) -> Flow[bool]:
    state, box = table.state, table.box
    state.route += (state.adventure,)
    ways = box.campaigns[state.campaign or ""].next.get(state.adventure, ())
    titles = {way.adventure: box.adventures[way.adventure].outline.title for way in ways}
    options = {
        way.adventure: Option(
            f"onward {way.adventure}", titles[way.adventure], "onward", detail=way.text, subject=way.adventure
        )
        for way in ways
        if way.applies(Context(table))
    }
    if not options:
        return False
    prompt = "Which way now?" if len(options) > 1 else "The road goes on."
    chosen = yield Decision("victory", GROUP, prompt, list(options.values()))
    state.adventure, state.encounter = chosen.subject or "", None
    table.refresh("adventure")
    # Every choice about the party can be made again after the first adventure.
    state.phase = "muster" if len(state.route) == 1 else "level"
    return True
