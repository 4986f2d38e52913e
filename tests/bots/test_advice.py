import pytest

from game.bots.advice import advise
from game.bots.roster import BOTS
from game.core.driver import Game
from game.packs.library import load
from game.quest.party.recruits import suggested
from game.quest.rules import set_table
from tests.quest.example import explore, fight

WALL = "challenges: {wall: {roll: {skill: athletics, results: {0: fall, 3: top}}}}"
BLAST = "{actions: 1, do: {damage: 3, to: enemies}}"


@pytest.mark.parametrize(
    ("game", "option", "reason"),
    [
        (lambda: fight("[fighter rat-A]"), "play sword rat-A", "A hit would fell it."),
        (lambda: fight("[fighter goblin-A]"), "play sword goblin-A", "It would otherwise attack Fighter."),
        (lambda: fight("[fighter] [rat-A]"), "move b1", "It brings Rat A within reach."),
        (lambda: fight("[fighter] [goblin-A goblin-B]", trick=BLAST), "play trick", "deal about 6 damage"),
        (lambda: explore("[fighter]"), "leave onward", "Nothing that is left here is worth more Time."),
        (lambda: explore("[fighter]", WALL), "spend-time", "1 challenge to try"),
    ],
)
def test_a_hint_gives_the_choice_and_a_fact_in_its_favour(game, option, reason):
    advice = advise(game())
    assert (advice.option.id, reason in advice.reason) == (option, True), advice.reason


def test_it_does_not_pretend_to_understand_the_story():
    book = "{encounter: {setup: {read: fork}}, entries: {fork: {choices: [{label: Left}, {label: Right}]}}}"
    assert "cannot read the story" in advise(explore("[fighter]", book)).reason


def test_there_is_advice_at_every_decision_and_asking_changes_nothing(size):
    box, bot = load().box, BOTS["random"](2)
    game = Game(set_table(box, 2, adventure="first-light", party=suggested(box)))
    for _ in range(size(120, 2000)):
        if game.decision:
            before, advice = game.table.state.copy(), advise(game)
            assert (advice.option in game.decision.options, game.table.state) == (True, before)
            assert advice.reason.endswith(".")
            game.answer(bot.choose(game).id)
