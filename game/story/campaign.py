"""Between adventures: trying a lost one again, going on from one that is won, and the epilogue."""

from game.core.decisions import GROUP, Decision, Flow, Option
from game.core.events import Named
from game.core.language import tr
from game.effects.context import Context
from game.story.events import PassageRead
from game.story.state import HeadStart, Task
from game.story.table import Table
from game.story.view import Page


def afterwards(table: Table, won: bool) -> Flow[bool]:
    """True if the campaign goes on."""
    return _go_on(table) if won else _try_again(table)


def _try_again(table: Table) -> Flow[bool]:
    options = [
        Option("replay", tr("Try again"), "replay"),
        Option("give-up", tr("End the campaign"), "give-up"),
    ]
    chosen = yield Decision("defeat", GROUP, tr("The adventure is lost. Play it again?"), options)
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
        _plan_the_ending(table)
        return True
    prompt = tr("Which way now?") if len(options) > 1 else tr("The road goes on.")
    chosen = yield Decision("victory", GROUP, prompt, list(options.values()))
    state.pack_away()
    state.adventure, state.head_start = chosen.subject or "", HeadStart()
    table.refresh("adventure")
    # Every choice about the party can be made again after the first adventure.
    state.phase = "muster" if len(state.route) == 1 else "level"
    return True


def _plan_the_ending(table: Table) -> None:
    state, context = table.state, Context(table)
    campaign = table.box.campaigns[state.campaign or ""]
    state.ending = next((key for key, each in campaign.endings.items() if each.applies(context)), None)
    if state.ending:
        table.plan(Task("ending", state.ending))
    for key, passage in campaign.epilogue.items():
        if passage.applies(context):
            table.plan(Task("epilogue", key))
    table.plan(Task("close"))


def read_passage(table: Table, task: Task) -> Flow[None]:
    """One that has left the pack since the game was saved is passed over."""
    campaign = table.box.campaigns[table.state.campaign or ""]
    ending = campaign.endings.get(table.state.ending or "")
    if passage := ending if task.kind == "ending" else campaign.epilogue.get(task.subject):
        scene = passage.scene or (ending.scene if ending else None)
        table.page = Page(passage.title, passage.text, scene, passage.picture)
        table.emit(PassageRead(Named(task.subject, passage.title), passage.text))
        yield Decision("read", GROUP, passage.title, [Option("continue", tr("Continue"), "continue")])
