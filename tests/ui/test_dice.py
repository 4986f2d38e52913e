"""What is shown of a roll adds up."""

from tests.quest.example import explore, fight

WALL = """
challenges:
  wall: {roll: {skill: athletics, results: {0: fall, 9: climb}, star_successes: 2, bonus: %s}}
"""


def test_the_book_shows_the_successes_that_no_die_shows(joined):
    player = joined(explore("[fighter]", WALL % "{successes: 1}").choose("spend-time", roll="3 1 star skull"))
    player.choose(player.play.option(kind="attempt"))

    assert {"+2", "+1", "bonus", "Athletics. 7 successes: 2 short of a better result"} <= set(player.reads())
    tip = player.spots["dice"].tip
    assert tip.startswith("4 rolled + 2 from stars + 1 bonus = 7 successes\n")
    assert "A star counts as 2 successes" in tip


def test_the_tray_explains_its_faces(joined):
    game = fight("[fighter dummy-A]", trick="{stars: {do: {add_damage: 1}}}")
    player = joined(game.choose("play sword dummy-A", roll="3 1 star skull"))

    assert "4 successes: a hit against defense 3" in player.reads()
    player.point("dice")
    assert {"A number is that many successes.", "A skull is no success."} <= set(player.reads())


def test_bonus_dice_are_explained_once_there_are_any(joined):
    player = joined(explore("[fighter rogue]", WALL % "[]").choose("spend-time"))
    player.click("listed:wall")
    assert not any("bonus dice" in line for line in player.reads())
    player.click("option:aid rogue fighter")
    assert any("These are bonus dice" in line for line in player.reads())
