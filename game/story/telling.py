"""The course of an adventure, one action at a time: what is read next, and when it is over."""

from collections.abc import Iterable
from contextlib import suppress

from game.core.decisions import GROUP, Decision, Flow, Option
from game.core.events import Named
from game.core.language import tr
from game.effects.context import Context
from game.effects.effect import CutShort, Effect, run
from game.story import campaign, exploration, skirmish
from game.story.events import (
    AdventureBegan,
    AdventureEnded,
    EncounterBegan,
    EntryRead,
    Recorded,
    WatcherSprang,
)
from game.story.state import DEFEATED, Task
from game.story.table import RuleSet, Table
from game.story.view import Page

_UNDER_WAY = ("prepare", "explore", "combat")
# Tasks that make sense only in the encounter where they were planned.
_LEFT_BEHIND = ("prepare", "combat", "deal", "time-over")


def step(table: Table, rules: RuleSet) -> Flow[None]:
    state = table.state
    table.page, table.queued, table.narrating = None, 0, False
    with suppress(CutShort):
        if state.phase in _UNDER_WAY and table.beaten:
            _fall(table)
        elif state.agenda:
            task, state.agenda = state.agenda[0], state.agenda[1:]
            table.queued = len(state.agenda)
            yield from _perform(table, rules, task)
        elif state.phase == "muster":
            if (yield from rules.muster()):
                state.phase = "level"
        elif state.phase == "level":
            if (yield from rules.level_up()):
                _set_out(table)
        elif state.phase == "skirmish":
            yield from skirmish.set_up(table, rules)
        elif watcher := _watcher_due(table):
            yield from _spring(table, watcher)
        elif state.phase == "combat":
            yield from rules.combat_step()
        else:
            yield from exploration.explore(table, rules)


def _watcher_due(table: Table) -> str | None:
    for key, watcher in table.encounter.watchers.items():
        if key not in table.state.sprung and watcher.condition.holds(Context(table)):
            return key
    return None


def _spring(table: Table, key: str) -> Flow[None]:
    watcher = table.encounter.watchers[key]
    table.state.sprung += (key,)
    table.emit(WatcherSprang(key, watcher.text or watcher.condition.words(table.voice())))
    yield from table.narrate(watcher.do)


def _set_out(table: Table) -> None:
    if table.state.skirmish:
        table.state.phase = "skirmish"
    else:
        table.plan(Task("begin"))


def _perform(table: Table, rules: RuleSet, task: Task) -> Flow[None]:
    match task.kind:
        case "begin":
            yield from _begin(table)
        case "prepare":
            yield from _prepare(table)
        # A defeat's entry cannot lead the party on.
        case "encounter" if table.state.phase != "ending":
            yield from _enter(table, task.subject)
        case "combat":
            table.advance_time()
            table.plan(Task("deal"))
        case "deal":
            table.state.phase = "combat"
            yield from rules.deal_initiative()
        case "entry":
            yield from _read(table, task)
        case "gear":
            if not (yield from rules.change_gear()):
                table.plan(task)
        case "own":
            yield from rules.perform(task)
        case "time-over":
            table.refresh("time")
        case "end":
            yield from _end(table, rules, task.subject == "won")
        case "ending" | "epilogue":
            yield from campaign.read_passage(table, task)
        case "close":
            table.state.result = "won"


def _begin(table: Table) -> Flow[None]:
    state, outline = table.state, table.adventure.outline
    state.pack_away()
    state.phase, state.time, state.records_before = "prepare", 0, state.records.copy()
    table.refresh("adventure")
    _gather(table)
    table.emit(AdventureBegan(Named(state.adventure, outline.title), outline.text))
    yield from run(outline.setup, Context(table, source=outline.title))
    # What an author asked for stands, whatever the setup did.
    ahead = state.head_start
    state.flags.update(ahead.flags)
    state.time = state.time if ahead.time is None else ahead.time
    table.plan(Task("encounter", ahead.encounter) if ahead.encounter else Task("prepare"))


def _prepare(table: Table) -> Flow[None]:
    outline = table.adventure.outline
    table.page = Page(outline.title, outline.text, outline.scene)
    options = [Option("set-out", tr("Set out"), "continue"), exploration.gear_option()]
    chosen = yield Decision("read", GROUP, tr("Settle who carries what, then set out."), options)
    if chosen.kind == "gear":
        table.plan(Task("gear"))
        table.plan(Task("prepare"))
    else:
        table.plan(Task("encounter", outline.start))


def _gather(table: Table) -> None:
    for hero in table.hero_ids():
        table.put_at(hero, table.encounter.start)


def setting(table: Table) -> Page:
    encounter = table.encounter
    goal = (
        tr("{goal} Then: {other_goal}", goal=encounter.combat.goal, other_goal=encounter.goal)
        if encounter.combat
        else encounter.goal
    )
    return Page(encounter.title, encounter.text, encounter.scene, goal=goal)


def _enter(table: Table, key: str) -> Flow[None]:
    state = table.state
    state.encounter, state.phase, state.waiting, state.claims = key, "explore", (), ()
    state.agenda = tuple(task for task in state.agenda if task.kind not in _LEFT_BEHIND)
    table.queued = len(state.agenda)
    encounter, state.sprung = table.encounter, ()
    state.challenges = tuple(name for name, challenge in encounter.challenges.items() if not challenge.hidden)
    table.refresh("encounter")
    state.open_doors = tuple(sorted(set(encounter.open_doors)))
    _gather(table)
    table.page = setting(table)
    table.emit(EncounterBegan(Named(key, encounter.title), encounter.text, table.page.goal))
    for joining in encounter.companions:
        table.join(joining, Context(table))
    yield from _on_the_page(encounter.setup, Context(table, source=encounter.title))
    table.arrived()
    if encounter.combat:
        table.plan(Task("combat"))
    if state.skirmish:
        table.page = None
        return
    label = tr("To arms") if encounter.combat else tr("Look around")
    yield Decision("read", GROUP, encounter.title, [Option("continue", label, "continue")])


def _read(table: Table, task: Task) -> Flow[None]:
    entry = table.adventure.entries[task.subject]
    context = Context(table, task.hero, source=entry.title, successes=task.successes)
    table.page = Page(entry.title, entry.text, entry.scene, entry.picture)
    table.emit(EntryRead(Named(task.subject, entry.title), entry.text))
    fell = yield from _on_the_page(entry.do, context)
    choices = {f"choose {way.id}": way for way in entry.choices if not fell and way.applies(context)}
    options = [Option(key, way.label, "choice") for key, way in choices.items()]
    prompt = tr("What do you do?") if choices else entry.title
    chosen = yield Decision(
        "read", task.hero or GROUP, prompt, options or [Option("continue", tr("Continue"), "continue")]
    )
    if choices:
        yield from run(choices[chosen.id].do, context)


def _on_the_page(effects: Iterable[Effect], context: Context[Table]) -> Flow[bool]:
    """True if they felled the party. That ends the effects, but the group still gets to read why."""
    try:
        yield from run(effects, context)
    except CutShort:
        return True
    return False


def _fall(table: Table) -> None:
    table.state.phase, table.state.agenda = "ending", ()
    if entry := table.adventure.outline.defeat:
        table.plan(Task("entry", entry))
    table.plan(Task("end", "lost"))


def _end(table: Table, rules: RuleSet, won: bool) -> Flow[None]:
    state = table.state
    state.phase, state.waiting, state.agenda, table.queued = "ending", (), (), 0
    table.emit(
        AdventureEnded(Named(state.adventure, table.adventure.outline.title), "won" if won else "lost")
    )
    if not won and not state.skirmish:
        state.records = state.records_before | {DEFEATED: state.records_before.get(DEFEATED, 0) + 1}
        table.return_finds()
        table.emit(Recorded(Named(DEFEATED, tr("Defeated {records}", records=state.records[DEFEATED]))))
    if state.skirmish and (yield from skirmish.afterwards(table, rules, won)):
        return
    if state.campaign and (yield from campaign.afterwards(table, won)):
        return
    state.result = "won" if won else "lost"
