"""Between fights: what heroes do with their Time, and what passing time does to them."""

from game.core.decisions import Flow, Option
from game.d20 import harm, holding, named, offers, ranks, rewards, statuses, uses
from game.d20.deeds import Moment
from game.d20.table import D20Table
from game.d20.triggers import respond
from game.story.state import Task
from game.story.table import Offer, Period

ARRIVE, PREPARE = "arrive", "prepare"


def turn(table: D20Table, hero: str) -> Offer:
    if not table.can_act(hero):
        return [], []
    options, blocked = offers.cards(table, hero, "time")
    for key, challenge in table.challenges():
        options += () if challenge.free else offers.on_challenge(table, hero, key, challenge)
    return options, blocked


def at_leisure(table: D20Table) -> list[Option]:
    table, options = table.still(), list[Option]()
    for hero in filter(table.can_act, table.hero_ids()):
        options += offers.cards(table, hero, "free")[0]
        for key, challenge in table.challenges():
            options += offers.on_challenge(table, hero, key, challenge) if challenge.free else ()
    return options


def arrive(table: D20Table) -> Flow[None]:
    for hero in filter(table.can_act, table.hero_ids()):
        yield from respond(table, Moment("arrives", hero))


def refresh(table: D20Table, period: Period) -> None:
    state = table.state
    if period == "adventure":
        _start_afresh(table)
    if period == "time":
        statuses.tick(table)
        _come_round(table)
        uses.ready(table, "round")
        return
    holding.gather_up(table)
    state.combat = state.turn = None
    uses.ready(table, "round", "combat")
    if period == "combat":
        statuses.tick(table)
        for summoned in [key for key, creature in state.creatures.items() if not creature.companion]:
            ranks.dismiss(table, summoned, defeated=False)
        return
    statuses.end(
        table,
        lambda status: (
            status.timer or status.for_scene or status.squares or status.figure not in state.heroes
        ),
        quietly=True,
    )
    uses.ready(table, "encounter")
    state.creatures, state.squares, state.facings = {}, {}, {}
    state.damage = {hero: damage for hero, damage in state.damage.items() if hero in state.heroes}
    if period == "encounter":
        _come_round(table)


def _come_round(table: D20Table) -> None:
    """Ten minutes wake a hero who is stable, and see one who is unhurt over being wounded."""
    for hero in rewards.living(table):
        if not table.is_up(hero):
            harm.heal(table, hero, 1)
            statuses.set_value(table, hero, named.PRONE, 0)
        elif not table.damage(hero):
            statuses.set_value(table, hero, named.WOUNDED, 0)


def _start_afresh(table: D20Table) -> None:
    """The dead stay so until the next adventure's party has been settled."""
    state = table.state
    holding.gather_up(table)
    kept = (status for status in state.statuses if table.status_card(status.card).permanent)
    state.statuses = tuple(each for each in kept if each.card != named.DEAD or state.phase != "prepare")
    state.used = state.found = state.disarmed = ()
    state.damage = {each.figure: table.hp(each.figure) for each in state.statuses if each.card == named.DEAD}
    state.statuses_before = state.statuses
    for hero in table.hero_ids():
        table.change(hero, cast=(), shield_damage=0)
    state.heroes_before, state.coins_before = state.heroes.copy(), state.coins


def rest(table: D20Table) -> None:
    """A night's sleep, and the start of a new day."""
    state = table.state
    statuses.end(table, lambda status: status.lapses is not None, quietly=True)
    statuses.tick(table)
    state.used, state.time = (), 0
    for hero in rewards.living(table):
        sheet = table.sheet(hero)
        harm.heal(table, hero, max(1, sheet.abilities.get("con", 0)) * sheet.level)
        table.change(hero, cast=())
        if state.heroes[hero].prepared:
            table.plan(Task("own", PREPARE, hero))
    _come_round(table)
