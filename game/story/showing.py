"""The story's share of the view."""

from game.board.tiles import from_top_left
from game.core import words
from game.core.language import tr
from game.effects.context import Context
from game.story import challenges, telling
from game.story.box import Campaign
from game.story.state import DEFEATED
from game.story.table import Table
from game.story.view import ChallengeView, ChartView, SheetView, StopView, TrackView, View


def story_view(table: Table) -> View:
    """A view with no figures in it yet."""
    state, outline, encounter = table.state, table.adventure.outline, table.encounter
    arrived = state.encounter is not None
    fighting = encounter.combat and (
        table.in_combat or any(t.kind in ("combat", "deal") for t in state.agenda)
    )
    return View(
        adventure=state.adventure,
        title=outline.title,
        phase=state.phase,
        place=encounter.title if arrived else "",
        map=encounter.map if arrived else None,
        tiles=from_top_left(encounter.tiles) if arrived else (),
        doors={door: door in state.open_doors for door in table.board.doors} if arrived else {},
        vanished=state.vanished,
        start=table.board.markers.get(encounter.start),
        goal=(encounter.combat.goal if encounter.combat and fighting else encounter.goal) if arrived else "",
        time=state.time,
        deadlines=tuple((each.time, each.warning) for each in table.deadlines() if each.warning),
        waiting=state.waiting,
        challenges=tuple(_challenge(table, key) for key, _ in table.challenges()),
        records=tuple(_record(table, key, count) for key, count in state.records.items()),
        deeds=tuple(
            _record(table, key, count)
            for key, count in state.records.items()
            if count != state.records_before.get(key)
        ),
        tracks=tuple(_track(table, key) for key in encounter.tracks) if arrived else (),
        page=table.page,
        setting=telling.setting(table) if arrived else None,
        result=state.result,
        sheet=sheet(table),
        options=state.options,
        skirmish=state.skirmish,
    )


def sheet(table: Table) -> SheetView:
    state, box = table.state, table.box
    route = tuple(box.adventures[key].outline.title for key in state.route)
    defeats = state.records.get(DEFEATED, 0)
    if not state.campaign:
        return SheetView(state.name or table.adventure.outline.title, "", route, defeats)
    campaign = box.campaigns[state.campaign]
    ending = campaign.endings.get(state.ending or "")
    name, chart = state.name or campaign.title, _chart(table, campaign)
    return SheetView(name, campaign.title, route, defeats, ending.title if ending else "", chart)


def _chart(table: Table, campaign: Campaign) -> ChartView | None:
    if campaign.map is None:
        return None
    state, context = table.state, Context(table)
    travelled = tuple(dict.fromkeys((*state.route, state.adventure)))
    ways = (way for key in state.route for way in campaign.next.get(key, ()) if way.applies(context))
    heard_of = {*travelled, *(way.adventure for way in ways)}
    stops = {
        key: StopView(
            key, table.box.adventures[key].outline.title * (key in heard_of), at, key in state.route
        )
        for key, at in campaign.map.stops.items()
    }
    roads = ((key, way.adventure) for key, ways in campaign.next.items() for way in ways)
    return ChartView(campaign.map.scene, stops, tuple(road for road in roads if road[0] in stops), travelled)


def _record(table: Table, key: str, count: int) -> str:
    return (
        tr("Defeated {count}", count=count)
        if key == DEFEATED
        else words.capital(table.box.records[key].line(count))
    )


def _track(table: Table, key: str) -> TrackView:
    flag = table.adventure.flags[key]
    return TrackView(key, words.capital(flag.text), table.state.flags.get(key, 0), flag.of, flag.threat)


def _challenge(table: Table, key: str) -> ChallengeView:
    challenge = table.encounter.challenges[key]
    roll, space = challenge.roll, table.space_of_challenge(challenge)
    return ChallengeView(
        id=key,
        number=list(table.encounter.challenges).index(key) + 1,
        name=challenge.name,
        text=challenge.text,
        space=space,
        square=table.board.markers.get(challenge.at) if space == table.board.space_at(challenge.at) else None,
        roll=roll.title() if roll else "",
        cost=table.combat_cost(challenge) or challenges.cost(challenge),
        small_print=tuple(challenges.small_print(table, challenge)),
        odds={hero: roll.odds(Context(table, hero)) for hero in table.hero_ids()} if roll else {},
    )
