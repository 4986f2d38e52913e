"""What a player can see and do at the table."""

import pygame as pg

from game.quest.events import DiceRolled
from game.story.combat_events import LineTaken
from game.ui.kit.frame import Frame
from game.ui.settings import Settings
from game.ui.table import tray
from tests.ui.player import Player


def in_a_turn(play):
    return play.asking == "turn"


def can_attack(play):
    return in_a_turn(play) and any(option.odds and option.figure for option in play.aimed())


def test_continue_resumes_between_a_roll_and_its_stars(seated):
    first = seated()
    first.play_until(lambda play: play.asking == "stars")

    second = Player()
    second.click("continue")
    second.wait_for_the_table()
    second.click("answer:Play on")

    assert second.play.view.roll == first.play.view.roll
    assert "star" in second.play.view.roll.faces
    assert second.game.decision == first.game.decision
    assert second.play.sitting.log() == first.play.sitting.log()
    assert "option:no-stars" in second.spots


def test_undo_takes_back_a_move_and_not_a_roll(seated):
    player = seated()
    player.play_until(lambda play: can_attack(play) and play.option(kind="move"))
    before = player.play.view
    player.choose(player.play.option(kind="move"))
    assert player.play.view != before

    player.click("undo")
    assert player.play.view == before

    player.choose(next(option for option in player.play.aimed() if option.odds))
    assert player.spots["undo"].action is None


def test_a_target_shows_its_cost_and_exact_odds(seated):
    player = seated()
    player.play_until(can_attack)
    attack = next(option for option in player.play.aimed() if option.odds)
    tip = player.spots[f"figure:{attack.figure}"].caption
    assert "(1 action)" in tip
    assert f"{attack.odds.bands[-1].chance:.0%} to hit" in tip


def test_a_greyed_card_says_why(seated):
    player = seated()
    for name in ("option:set-out", "option:continue", "hero:tamsa"):
        player.click(name)
    assert (player.spots["card:mend"].action, player.spots["card:mend"].tip) == (None, "Spend 1 Time first.")

    for name in ("hero:tamsa", "option:spend-time"):
        player.click(name)
    assert player.spots["card:recover"].tip == "Brannoc is not hurt."


def test_a_right_click_puts_a_card_down_and_escape_then_opens_the_menu(seated):
    player = seated()
    for name in ("option:set-out", "option:continue", "option:spend-time", "card:aid"):
        player.click(name)
    assert player.play.card == "aid"
    player.click("time", pg.BUTTON_RIGHT)
    assert player.play.card is None

    player.press(pg.K_ESCAPE)
    assert "menu:leave" in player.spots


def test_aid_given_on_a_challenges_sheet_improves_the_odds_shown(seated):
    player = seated()
    for name in ("option:set-out", "option:continue", "challenge:well", "option:spend-time"):
        player.click(name)
    player.click("option:aid tamsa brannoc")
    well = next(each for each in player.play.view.challenges if each.id == player.play.challenge)
    # Athletics 4, and a cleric's Aid of 2.
    assert (well.id, well.odds["brannoc"].dice, well.odds["brannoc"].bonus_dice) == ("well", 6, 2)


def test_an_enemys_turn_is_shown_a_line_at_a_time_and_its_dice_tumble(seated):
    player = seated()
    player.play_until(in_a_turn)
    player.stage.settings.pace = "steady"
    lit, tumbling = [], False
    while not (lit and tumbling):
        if player.play.decision:
            player.play.choose(player.play.decision.options[-1])
        player.look(0.25)
        beat = player.play.playback.beat
        if beat and isinstance(beat.event, LineTaken):
            lit.append(beat.event.number)
            assert player.play.view.combat.line == beat.event.number - 1
            assert player.play.view.combat.figure == beat.event.enemy.id
            assert player.play.decision is None
        if beat and isinstance(beat.event, DiceRolled):
            tumbling |= 0 < tray.tumble(Frame(player.surface.size, player.now), player.play) < 1


def test_a_note_waits_to_be_read_and_can_be_turned_off_for_good(seated):
    player = seated(notes=True)
    for name in ("option:set-out", "option:continue"):
        player.click(name)
    player.look(600)
    assert set(player.spots) == {"got-it", "no-notes"}

    player.click("no-notes")
    player.click("option:spend-time")
    assert "got-it" not in player.spots
    assert Settings.load().notes is False


def test_a_broken_save_is_explained_on_the_title_screen(seated, home):
    seated()
    player = Player()
    for path in (home / "saves").iterdir():
        path.write_text("{", encoding="utf-8")
    player.click("continue")
    for _ in range(5):
        player.look()
    player.click("answer:Close")
    assert "new" in player.spots
