"""Every rule set behind one face, so that saves, bots, the command line and the window need know none."""

from collections.abc import Mapping
from typing import Any

from game.core.problems import RefusalError, did_you_mean
from game.d20.roster import RULES
from game.quest.box import QuestBox
from game.rulesets.d20 import D20Rulebook
from game.rulesets.quest import QuestRulebook
from game.rulesets.rulebook import Party, Rulebook
from game.story.box import Box
from game.story.state import HeadStart, StoryState, TableOptions
from game.story.table import Table

__all__ = ["QUEST", "RULEBOOKS", "Party", "Rulebook", "for_story", "named", "of", "reopen", "set_table"]

QUEST = QuestRulebook()
RULEBOOKS: Mapping[str, Rulebook[Any]] = {QUEST.id: QUEST, **{key: D20Rulebook(RULES[key]) for key in RULES}}


def named(rules: str) -> Rulebook[Any]:
    if rules not in RULEBOOKS:
        raise RefusalError(f"There is no rule set called '{rules}'.{did_you_mean(rules, RULEBOOKS)}")
    return RULEBOOKS[rules]


def of(state: StoryState) -> Rulebook[Any]:
    return named(state.rules)


def for_story(box: Box, adventure: str | None = None, campaign: str | None = None) -> Rulebook[Any]:
    """An id that is not in the box is left for `set_table` to refuse."""
    if not adventure and (series := box.campaigns.get(campaign or "")):
        adventure = series.start
    first = box.adventures.get(adventure or "")
    return named(first.outline.rules) if first else QUEST


def reopen(box: QuestBox, state: StoryState) -> Table:
    return of(state).open(box, state)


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
) -> Table:
    """One adventure, or a campaign, by its own rules. With no party, one is chosen first."""
    return for_story(box, adventure, campaign).set_table(
        box,
        seed,
        adventure=adventure,
        campaign=campaign,
        party=party,
        name=name,
        options=options,
        head_start=head_start,
    )
