"""The Quest rules, plugged into the story."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.core.decisions import Flow, Option
from game.core.luck import Luck
from game.core.problems import RefusalError
from game.effects.context import Context
from game.quest import combat, companions, gear, hero_turns, periods, ranks, showing
from game.quest.box import QuestBox
from game.quest.party import levelling, muster, outfit, recruits
from game.quest.state import PARTY_SIZE, Hero, QuestState
from game.quest.table import QuestTable
from game.story import skirmish, telling
from game.story.adventure import Joining
from game.story.fight import Arrival
from game.story.state import SKIRMISH, HeadStart, TableOptions, Task
from game.story.table import Offer, Period, RuleSet, Table
from game.story.view import CardView, EnemyView, Foe, View


class Quest(QuestTable, RuleSet):
    def step(self) -> Flow[None]:
        self.roll, self.line, self.answering, self.departed = None, None, (), {}
        return telling.step(self, self)

    @property
    def dice_showing(self) -> object:
        return self.roll.faces if self.roll else None

    def view(self) -> View:
        return showing.quest_view(self)

    def card_view(self, card: str) -> CardView:
        return showing.card_view(self, card)

    def muster(self) -> Flow[bool]:
        return muster.step(self)

    def enemy_view(self, card: str) -> EnemyView:
        return showing.enemy_view(self, card)

    def bestiary(self) -> Sequence[Foe]:
        return showing.bestiary(self)

    def card_ids(self) -> Sequence[str]:
        return tuple(self.box.cards)

    def level_up(self) -> Flow[bool]:
        return levelling.step(self)

    def equip_for_level(self, afresh: bool) -> None:
        equip = recruits.at_level if afresh else outfit.outfit
        self.state.heroes = equip(self.box, self.state.heroes, self.level)

    def change_gear(self) -> Flow[bool]:
        return gear.change(self)

    def exploration_turn(self, hero: str) -> Offer:
        return hero_turns.exploration_offer(self, hero)

    def take_exploration_turn(self, option: Option) -> Flow[None]:
        return hero_turns.explore(self, option)

    def join(self, joining: Joining, context: Context[Table]) -> None:
        companions.join(self, joining, context)

    def arrive(self, arrival: Arrival) -> None:
        ranks.bring(self, arrival.enemy, self.space_at(arrival.at), arrival.count)

    def refresh(self, period: Period) -> None:
        periods.refresh(self, period)

    def return_finds(self) -> None:
        self.state.heroes = self.state.heroes_before.copy()

    def deal_initiative(self) -> Flow[None]:
        return combat.deal(self)

    def combat_step(self) -> Flow[None]:
        return combat.step(self)


Party = Sequence[str] | Mapping[str, Hero]
"""The ids of premade heroes, or heroes by id."""


def set_table(
    box: QuestBox,
    seed: int,
    *,
    adventure: str | None = None,
    campaign: str | None = None,
    party: Party | None = None,
    name: str = "",
    options: TableOptions | None = None,
    head_start: HeadStart | None = None,
) -> Quest:
    """One adventure, or a campaign from there or from its start. With no party, one is chosen first."""
    head_start = head_start or HeadStart()
    adventure = box.first_adventure(adventure, campaign)
    state = QuestState(
        adventure=adventure,
        campaign=campaign,
        name=name,
        options=options or TableOptions(),
        luck=Luck(seed % 2**64),
        head_start=head_start,
        heroes=_heroes(box, party, head_start.level or box.adventures[adventure].outline.level),
        agenda=(Task("begin"),) if party else (),
    )
    return Quest(box, state)


def set_skirmish(
    box: QuestBox,
    seed: int,
    *,
    level: int = 1,
    enemies: Sequence[str] = (),
    map: str | None = None,
    party: Party | None = None,
    options: TableOptions | None = None,
) -> Quest:
    """With enemies, one fight that begins at once. With none, setting it up is the first decision."""
    fight = skirmish.called_for(box, box.enemies, level, enemies, map)
    state = QuestState(
        adventure=SKIRMISH,
        skirmish=fight,
        phase="skirmish",
        options=options or TableOptions(),
        luck=Luck(seed % 2**64),
        heroes=_heroes(box, party, level),
        agenda=(Task("begin"),) if enemies else (),
    )
    table = Quest(box, state)
    if not enemies:
        state.skirmish = replace(fight, enemies=skirmish.fair_fight(table.bestiary(), level))
    return table


def _heroes(box: QuestBox, party: Party | None, level: int) -> dict[str, Hero]:
    heroes = (
        dict(party)
        if isinstance(party, Mapping)
        else recruits.party(box, party or recruits.suggested(box), level)
    )
    if len(heroes) != PARTY_SIZE:
        raise RefusalError(f"A party has {PARTY_SIZE} heroes, not {len(heroes)}.")
    return heroes
