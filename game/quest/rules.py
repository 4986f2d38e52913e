"""The Quest rules, plugged into the story."""

from collections.abc import Sequence

from game.core.decisions import Flow, Option
from game.core.luck import Luck
from game.core.problems import RefusalError, did_you_mean
from game.quest import combat, gear, hero_turns, muster, showing
from game.quest.box import QuestBox
from game.quest.state import QuestState
from game.quest.table import QuestTable
from game.story import telling
from game.story.state import Task
from game.story.table import Offer, RuleSet
from game.story.view import CardView, View


class Quest(QuestTable, RuleSet):
    def step(self) -> Flow[None]:
        self.roll, self.line, self.answering, self.departed = None, None, (), {}
        return telling.step(self, self)

    def view(self) -> View:
        return showing.quest_view(self)

    def card_view(self, card: str) -> CardView:
        return showing.card_view(self, card)

    def muster(self) -> Flow[bool]:
        return muster.step(self)

    def change_gear(self) -> Flow[bool]:
        return gear.change(self)

    def exploration_turn(self, hero: str) -> Offer:
        return hero_turns.exploration_offer(self, hero)

    def take_exploration_turn(self, option: Option) -> Flow[None]:
        return hero_turns.explore(self, option)

    def deal_initiative(self) -> Flow[None]:
        return combat.deal(self)

    def combat_step(self) -> Flow[None]:
        return combat.step(self)


def set_table(
    box: QuestBox,
    seed: int,
    *,
    adventure: str | None = None,
    campaign: str | None = None,
    party: Sequence[str] | None = None,
) -> Quest:
    """A campaign from its start, or one adventure. With no party, choosing one is the first decision."""
    if campaign is not None:
        if campaign not in box.campaigns:
            raise RefusalError(
                f"There is no campaign called '{campaign}'.{did_you_mean(campaign, box.campaigns)}"
            )
        adventure = box.campaigns[campaign].start
    if adventure is None or adventure not in box.adventures:
        hint = did_you_mean(adventure or "", box.adventures)
        raise RefusalError(f"There is no adventure called '{adventure}'.{hint}")
    if party:
        muster.check(box, party)
    level = box.adventures[adventure].outline.level
    state = QuestState(
        adventure=adventure,
        campaign=campaign,
        luck=Luck(seed % 2**64),
        heroes=muster.party(box, party or muster.suggested(box), level),
        agenda=(Task("begin"),) if party else (),
    )
    return Quest(box, state)
