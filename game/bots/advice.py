"""A hint: the tactician's choice, and what about it counts in its favour."""

from dataclasses import dataclass

from game.bots.bot import open_decision
from game.bots.tactician.player import Tactician
from game.bots.tactician.rehearsal import Rehearsal, SpareTable
from game.core import words
from game.core.decisions import Decision, Option
from game.core.driver import Game
from game.quest import foresight, plays
from game.quest.rules import Quest
from game.quest.table import QuestTable
from game.story.adventure import LAST_TIME

_STORY = ("choice", "onward")
# Less than this on average is not worth a word.
_NOTABLE = 0.5
_PLAIN = {
    "end-turn": "Nothing that is left would do more good than it costs.",
    "decline": "It would change too little, and a limited card is worth keeping.",
    "star": "A star is lost unless it is spent, and this use gains the most.",
    "leave": "Nothing that is left here is worth more Time.",
    "pass": "There is nothing useful for this hero to do.",
    "pass-all": "There is nothing useful left to do in this Time.",
    "aid": "The dice do more good on that hero’s roll than a turn would alone.",
    "recover": "Healing now is worth more than anything else that this hero can do.",
    "gear": "The party would be stronger with its items in other hands.",
}


@dataclass(frozen=True, slots=True)
class Advice:
    option: Option
    reason: str


def advise(game: Game[Quest]) -> Advice:
    """From a new bot each time, so that asking twice gives the same advice."""
    option = Tactician(0).choose(game)
    return Advice(option, _reason(game, open_decision(game), option))


def _reason(game: Game[Quest], decision: Decision, option: Option) -> str:
    table = game.table
    if len(decision.options) == 1:
        return "There is nothing else to do."
    if option.kind in _STORY:
        return "That is a guess: the tactician cannot read the story. Trust your own."
    if decision.kind in ("enemy", "order"):
        return _with_odds("That leaves the party best off.", option)
    if option.kind == "spend-time":
        return _time(table)
    if option.kind == "move" and decision.kind == "turn":
        return _move(table, option)
    if option.kind == "attempt":
        return _with_odds("It is the most that this turn can gain.", option)
    if option.kind in ("play", "react") and table.in_combat:
        return _card(game, option)
    if decision.kind in ("find", "gear", "level"):
        return "That makes the party strongest in a fight at this level."
    return _PLAIN.get(option.kind, "That leaves the party best off.")


def _with_odds(reason: str, option: Option) -> str:
    return f"{reason} {words.sentence(option.odds.summary)}" if option.odds else reason


def _time(table: Quest) -> str:
    hurt = sum(bool(table.damage(hero)) for hero in table.hero_ids())
    jobs = [f"{words.counted(len(table.challenges()), 'challenge')} to try"] * bool(table.challenges())
    jobs += [f"{words.counted(hurt, 'hero', 'heroes')} to heal"] * bool(hurt)
    due = min((time for time, _ in table.view().deadlines if time > table.state.time), default=LAST_TIME)
    work, left = words.listed(jobs) or "cards to prepare", due - table.state.time
    return f"You have {work}, and the next deadline is {left} Time away."


def _move(table: Quest, option: Option) -> str:
    hero, there = table.turn.figure, SpareTable(table)
    there.put(hero, option.space or "")
    there.turn.actions -= option.cost

    def in_reach(at: Quest) -> dict[str, None]:
        aimed = (each.figure for each in plays.offer(at, hero)[0] if each.odds and each.figure)
        return dict.fromkeys(aimed)

    def threats(at: Quest) -> int:
        return sum(hero in foresight.intent(at, enemy).targets for enemy in at.enemy_ids())

    if gained := [table.name_of(enemy) for enemy in in_reach(there) if enemy not in in_reach(table)]:
        return f"It brings {words.listed(gained)} within reach."
    for _, challenge in table.challenges():
        if challenge.actions and table.space_of_challenge(challenge) == option.space:
            return f"“{challenge.name}” is there."
    if (after := threats(there)) < (before := threats(table)):
        return f"Fewer enemies would attack {table.name_of(hero)} there: {after}, not {before}."
    return f"It is the way to where {table.name_of(hero)} can do the most."


def _card(game: Game[Quest], option: Option) -> str:
    table = game.table
    if option.odds and option.figure and table.is_enemy(option.figure):
        reason = words.sentence(option.odds.summary)
        if option.odds.damage >= table.health(option.figure):
            return f"{reason} A hit would fell it."
        if targets := foresight.intent(table, option.figure).targets:
            return f"{reason} It would otherwise attack {words.listed(map(table.name_of, targets), 'or')}."
        return f"{reason} No other action gains as much."

    def enemies_left(at: QuestTable) -> float:
        return -sum(map(at.health, at.enemy_ids()))

    def party_left(at: QuestTable) -> float:
        return sum(map(at.health, at.hero_ids()))

    if option.kind == "play":
        for judge, verb in ((enemies_left, "deal"), (party_left, "heal")):
            if (gain := Rehearsal(game).value(option, judge) - judge(table)) >= _NOTABLE:
                return f"It should {verb} about {max(1, round(gain))} damage in all."
    return (
        f"It does the most for the fight to come: {words.sentence(table.card_view(option.card or '').gist)}"
    )
