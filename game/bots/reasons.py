"""What counts in favour of the tactician's choice, in the Quest game."""

from game.bots.tactician.rehearsal import Rehearsal, SpareTable
from game.core import language, words
from game.core.decisions import Decision, Option
from game.core.driver import Game
from game.core.language import later, tr
from game.quest import foresight, plays
from game.quest.rules import Quest
from game.quest.table import QuestTable
from game.story.adventure import LAST_TIME

# Less than this on average is not worth a word.
_NOTABLE = 0.5
_PLAIN = {
    "end-turn": later("Nothing that is left would do more good than it costs."),
    "decline": later("It would change too little, and a limited card is worth keeping."),
    "star": later("A star is lost unless it is spent, and this use gains the most."),
    "leave": later("Nothing that is left here is worth more Time."),
    "pass": later("There is nothing useful for this hero to do."),
    "pass-all": later("There is nothing useful left to do in this Time."),
    "aid": later("The dice do more good on that hero’s roll than a turn would alone."),
    "recover": later("Healing now is worth more than anything else that this hero can do."),
    "gear": later("The party would be stronger with its items in other hands."),
}


def reason_for(game: Game[Quest], decision: Decision, option: Option) -> str:
    table = game.table
    if decision.kind in ("enemy", "order"):
        return _with_odds(tr("That leaves the party best off."), option)
    if option.kind == "spend-time":
        return _time(table)
    if option.kind == "move" and decision.kind == "turn":
        return _move(table, option)
    if option.kind == "attempt":
        return _with_odds(tr("It is the most that this turn can gain."), option)
    if option.kind in ("play", "react") and table.in_combat:
        return _card(game, option)
    if decision.kind in ("find", "gear", "level"):
        return tr("That makes the party strongest in a fight at this level.")
    return tr(_PLAIN[option.kind]) if option.kind in _PLAIN else tr("That leaves the party best off.")


def _with_odds(reason: str, option: Option) -> str:
    return f"{reason} {words.sentence(option.odds.summary)}" if option.odds else reason


def _time(table: Quest) -> str:
    hurt = sum(bool(table.damage(hero)) for hero in table.hero_ids())
    jobs = [
        tr("{challenges} to try", challenges=language.counted(len(table.challenges()), "challenge"))
    ] * bool(table.challenges())
    jobs += [tr("{heroes} to heal", heroes=language.counted(hurt, "hero", "heroes"))] * bool(hurt)
    due = min((time for time, _ in table.view().deadlines if time > table.state.time), default=LAST_TIME)
    work, left = language.listed(jobs) or tr("cards to prepare"), due - table.state.time
    return tr("You have {work}, and the next deadline is {left} Time away.", work=work, left=left)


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
        return tr("It brings {names} within reach.", names=language.listed(gained))
    for _, challenge in table.challenges():
        if challenge.actions and table.space_of_challenge(challenge) == option.space:
            return tr("“{challenge}” is there.", challenge=challenge.name)
    if (after := threats(there)) < (before := threats(table)):
        return tr(
            "Fewer enemies would attack {hero} there: {after}, not {before}.",
            hero=table.name_of(hero),
            after=after,
            before=before,
        )
    return tr("It is the way to where {hero} can do the most.", hero=table.name_of(hero))


def _card(game: Game[Quest], option: Option) -> str:
    table = game.table
    if option.odds and option.figure and table.is_enemy(option.figure):
        reason = words.sentence(option.odds.summary)
        if option.odds.damage >= table.health(option.figure):
            return tr("{reason} A hit would fell it.", reason=reason)
        if targets := foresight.intent(table, option.figure).targets:
            return tr(
                "{reason} It would otherwise attack {names}.",
                reason=reason,
                names=language.listed(map(table.name_of, targets), "or"),
            )
        return tr("{reason} No other action gains as much.", reason=reason)

    def enemies_left(at: QuestTable) -> float:
        return -sum(map(at.health, at.enemy_ids()))

    def party_left(at: QuestTable) -> float:
        return sum(map(at.health, at.hero_ids()))

    if option.kind == "play":
        for judge, verb in ((enemies_left, "deal"), (party_left, "heal")):
            if (gain := Rehearsal(game).value(option, judge) - judge(table)) >= _NOTABLE:
                return tr("It should {verb} about {gain} damage in all.", verb=verb, gain=max(1, round(gain)))
    return tr(
        "It does the most for the fight to come: {gist}",
        gist=words.sentence(table.card_view(option.card or "").gist),
    )
