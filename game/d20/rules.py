"""The d20 rules, plugged into the story."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from game.core import language
from game.core.decisions import Flow, Option
from game.core.events import Event
from game.core.language import tr
from game.core.luck import Luck
from game.core.problems import RefusalError, known
from game.d20 import (
    arena,
    combat,
    exploring,
    footing,
    hand_view,
    hero_turns,
    hiding,
    initiative,
    offers,
    ranks,
    senses,
    showing,
)
from game.d20.encounters import PARTY_SIZE, party_size
from game.d20.geometry import lines, measure
from game.d20.monsters import Ally
from game.d20.parts import Rules
from game.d20.party import gear, levelling, muster, preparing, recruits, sheets
from game.d20.party import showing as party_showing
from game.d20.roster import RULES
from game.d20.shelf import D20Shelf
from game.d20.state import D20State, Hero
from game.d20.table import D20Table
from game.effects.context import Context
from game.story import exploration, skirmish, telling
from game.story.adventure import Challenge, Joining
from game.story.box import Box
from game.story.fight import Arrival
from game.story.sheet_view import CharacterSheet
from game.story.state import SKIRMISH, HeadStart, TableOptions, Task
from game.story.table import Offer, Period, RuleSet, Table
from game.story.view import CardView, EnemyView, Foe, View


class D20(D20Table, RuleSet):
    has_sheets = True

    def __init__(self, box: Box, state: D20State, rules: Rules | None = None) -> None:
        super().__init__(box, state, rules or RULES[state.rules])

    def step(self) -> Flow[None]:
        self.roll, self.line, self.answering, self.departed = None, None, (), {}
        self.at_work = None
        return telling.step(self, self)

    @property
    def dice_showing(self) -> object:
        return self.roll.faces if self.roll else None

    def emit(self, event: Event) -> None:
        if self.on_trial or not hiding.gives_away(self, event):
            super().emit(event)

    def view(self) -> View:
        return party_showing.added(self, showing.d20_view(self))

    def view_for_later(self) -> Callable[[], View]:
        """A view of squares takes far longer than a copy of the table."""
        return self.still().view

    def sheet_view(self, hero: str) -> CharacterSheet:
        return sheets.sheet_view(self, hero)

    def card_view(self, card: str) -> CardView:
        return hand_view.card_view(self, card)

    def enemy_view(self, card: str) -> EnemyView:
        return showing.monster_view(self, card)

    def bestiary(self) -> Sequence[Foe]:
        return showing.bestiary(self)

    # The map.

    def put(self, figure: str, space: str) -> None:
        self.put_at(figure, space)

    def put_at(self, figure: str, place: str) -> None:
        footing.place(self, figure, self.square_at(place))

    def too_far(self, hero: str, challenge: Challenge) -> str | None:
        body, there = self.body(hero), (self.square_at(challenge.at),)
        if measure.feet(body, there) <= 5 and lines.cover(self.board, body, there) is not None:
            return None
        return tr("{hero} must be within 5 feet of it.", hero=self.name_of(hero))

    def combat_cost(self, challenge: Challenge) -> str:
        if not (actions := challenge.actions):
            return ""
        kind = self.rules.turns.kind(hero_turns.ATTEMPT, actions).removesuffix(".")
        return tr("{actions}, within 5 feet", actions=kind or language.counted(actions, "action"))

    def approach(self, hero: str, challenge: Challenge) -> None:
        if not self.in_combat:
            footing.place(self, hero, self.square_at(challenge.at), beside=True)

    def pickable(self, foes: Sequence[str]) -> list[str]:
        return [foe for foe in foes if not senses.is_lost(self, foe)]

    def arrive(self, arrival: Arrival) -> None:
        chosen = arena.place_for(self, self.shelf.monsters[arrival.enemy]) if self.state.skirmish else None
        ranks.bring(self, arrival.enemy, chosen or self.square_at(arrival.at), arrival.count)

    def join(self, joining: Joining, context: Context[Table]) -> None:
        card, place = self.adventure.companions[joining.companion], joining.at or self.encounter.start
        if isinstance(card, Ally) and self.knows(place) and joining.applies(context):
            for _ in range(joining.count.of(context)):
                ranks.befriend(self, card.monster, self.square_at(place), joining.companion)

    # The party.

    def muster(self) -> Flow[bool]:
        return muster.step(self)

    def level_up(self) -> Flow[bool]:
        return levelling.step(self)

    def equip_for_level(self, afresh: bool) -> None:
        # A party that climbs keeps what it has, and gains its level as any other does.
        for key, hero in self.state.heroes.items() if afresh else ():
            self.state.heroes[key] = recruits.at_level(self.shelf, self.rules, key, hero, self.level)

    def change_gear(self) -> Flow[bool]:
        return gear.change(self)

    def return_finds(self) -> None:
        state = self.state
        state.heroes, state.coins = state.heroes_before.copy(), state.coins_before
        state.statuses, state.dropped, state.damage = state.statuses_before, (), {}

    # Exploring and fighting.

    def refresh(self, period: Period) -> None:
        exploring.refresh(self, period)

    def arrived(self) -> None:
        self.plan(Task("own", exploring.ARRIVE))

    def perform(self, task: Task) -> Flow[None]:
        if task.subject == exploring.ARRIVE:
            yield from exploring.arrive(self)
        elif not (yield from preparing.step(self, task.hero or "")):
            self.plan(task)

    def at_leisure(self) -> list[Option]:
        return [*exploring.at_leisure(self), exploration.gear_option()]

    def exploration_turn(self, hero: str) -> Offer:
        return exploring.turn(self, hero)

    def take_exploration_turn(self, option: Option) -> Flow[None]:
        return offers.take(self, option)

    def deal_initiative(self) -> Flow[None]:
        return initiative.deal(self)

    def combat_step(self) -> Flow[None]:
        return combat.step(self)


Party = Sequence[str] | Mapping[str, Hero]
"""The ids of premade heroes, or heroes by id."""


def set_table(
    box: Box,
    seed: int,
    *,
    adventure: str | None = None,
    campaign: str | None = None,
    party: Party | None = None,
    name: str = "",
    options: TableOptions | None = None,
    head_start: HeadStart | None = None,
) -> D20:
    """One adventure, or a campaign from there or from its start. With no party, one is chosen first."""
    head_start = head_start or HeadStart()
    adventure = box.first_adventure(adventure, campaign)
    outline = box.adventures[adventure].outline
    rules, shelf = RULES[outline.rules], box.shelves[outline.rules]
    assert isinstance(shelf, D20Shelf)
    heroes = _heroes(shelf, rules, party, party_size(outline), head_start.level or outline.level)
    state = D20State(
        rules=rules.id,
        adventure=adventure,
        campaign=campaign,
        name=name,
        options=options or TableOptions(),
        luck=Luck(seed % 2**64),
        head_start=head_start,
        heroes=heroes,
        coins=recruits.purse(shelf, rules, heroes),
        agenda=(Task("begin"),) if party else (),
    )
    return D20(box, state)


def set_skirmish(
    box: Box,
    seed: int,
    rules: Rules,
    *,
    level: int = 1,
    enemies: Sequence[str] = (),
    map: str | None = None,
    party: Party | None = None,
) -> D20:
    """With enemies, one fight that begins at once. With none, setting it up is the first decision."""
    shelf = box.shelves[rules.id]
    assert isinstance(shelf, D20Shelf)
    fight = skirmish.called_for(box, shelf.monsters, level, enemies, map)
    heroes = _heroes(shelf, rules, party, len(party or ()) or PARTY_SIZE, level)
    state = D20State(
        rules=rules.id,
        adventure=SKIRMISH,
        skirmish=fight,
        phase="skirmish",
        luck=Luck(seed % 2**64),
        heroes=heroes,
        coins=recruits.purse(shelf, rules, heroes),
        agenda=(Task("begin"),) if enemies else (),
    )
    table = D20(box, state)
    if not enemies:
        state.skirmish = replace(fight, enemies=skirmish.fair_fight(table.bestiary(), level))
    return table


def _heroes(shelf: D20Shelf, rules: Rules, party: Party | None, size: int, level: int) -> dict[str, Hero]:
    if level > rules.maker.top_level:
        raise RefusalError(f"Heroes of the {rules.id} rules go up to level {rules.maker.top_level}.")
    if isinstance(party, Mapping):
        heroes = dict(party)
    else:
        ids = [known("hero", key, shelf.heroes) for key in party or recruits.suggested(shelf, rules, size)]
        heroes = recruits.party(shelf, rules, ids, level)
    if len(heroes) != size:
        raise RefusalError(f"This adventure is for a party of {size}, not {len(heroes)}.")
    return heroes
