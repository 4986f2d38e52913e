"""The tactician plays to an encounter's own idea, going by what is on the table."""

from game.bots.tactician.player import Tactician
from tests.bots.playing import rest_of_turn
from tests.quest.example import explore, fight

LEVER = "challenges: {lever: {at: c1, actions: 1, roll: {skill: athletics, results: {0: a, 4: b}}}}\n"


def choice(game):
    return Tactician(0).choose(game).id


def test_it_leaves_an_enemy_for_a_challenge_only_where_killing_wins_nothing():
    field = "[fighter goblin-A] [] []"
    assert choice(fight(field, LEVER)) == "play sword goblin-A"
    timed = fight(field, LEVER + "combat: {goal: Pull it., last_round: 3}")
    assert rest_of_turn(timed, Tactician(0))[:3] == ["move b1", "move c1", "attempt lever fighter"]


def test_it_heals_a_companion_and_steers_blows_away_from_a_frail_one():
    book = "companions: {pim: {}}\nencounter: {companions: pim, setup: {damage: 3, to: {each: companion}}}"
    mend = "{actions: 1, target: {one: hero}, do: {heal: 3}}"
    assert choice(fight("[fighter] | [dummy-A]", book, trick=mend)) == "play trick pim-1"
    assert choice(fight("[fighter goblin-A]", book, first="enemies")) == "attack fighter"


def test_it_raises_a_track_unless_that_is_a_threat():
    def plays(flag):
        book = f"flags: {{din: {flag}}}\nencounter: {{tracks: din}}"
        return choice(fight("[fighter] | [dummy-A]", book, trick="{actions: 1, do: {flag: din}}"))

    assert (plays("{text: din}"), plays("{text: din, threat: true}")) == ("play trick", "end-turn")


def test_it_prefers_the_challenge_whose_skulls_do_not_feed_a_threat():
    book = """
    flags: {alarm: {text: alarm, threat: true}}
    encounter: {tracks: alarm}
    challenges:
      loud: {free: true, roll: {skill: athletics, results: {0: a, 2: b}, skull: {flag: alarm}}}
      quiet: {free: true, roll: {skill: athletics, results: {0: a, 3: b}}}
    """
    assert choice(explore("[fighter]", book)) == "attempt quiet fighter"
