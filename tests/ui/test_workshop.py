"""`lanterns play --watch`: an author saves a file, and looks at the window."""

import pygame as pg
import pytest

from game.art import gallery
from game.packs.watching import Watcher
from game.quest.party import recruits
from game.quest.rules import set_table
from game.ui.workshop.screen import Workshop
from tests.saves.bakehouse import Bakehouse
from tests.saves.mill import Mill
from tests.ui.player import Player


class Author(Player):
    def __init__(self, mill):
        super().__init__()
        self.mill, self.reported = mill, []
        self.watcher = Watcher([mill.folder], report=self.reported.append)
        self.sit_at(Workshop(self.stage, self.watcher, self.set_table, 1))

    @staticmethod
    def set_table(library):
        table = set_table(library.box, 1, adventure="mill:rats", party=recruits.suggested(library.box))
        table.state.heroes = recruits.party(library.box, ["mill:wren"], 1)
        return table

    @property
    def state(self):
        return self.game.table.state

    def goes_to(self, kind):
        while self.game.decision.kind != kind:
            self.choose(self.game.decision.options[0])
        return self

    def saves(self, *edit):
        """The first look finds the change, and the second that it has stood still."""
        if edit:
            self.mill.edit(*edit)
        self.watcher.look()
        self.watcher.look()
        self.look()

    def sees(self):
        return " ".join(self.reads())


@pytest.fixture
def mill(tmp_path, monkeypatch):
    monkeypatch.setattr(gallery, "map_picture", lambda map_file, progress: pg.Surface((8, 8)))
    return Mill(tmp_path)


@pytest.fixture
def fighting(mill):
    return Author(mill).goes_to("turn")


def test_new_words_show_on_the_page_that_is_open(mill):
    author = Author(mill)
    author.saves("story.yaml", "Something is in the flour.", "The flour is moving.")
    assert "The flour is moving." in author.sees()
    assert "Reloaded story.yaml." in author.sees()


def test_a_changed_card_keeps_the_place_in_a_fight(fighting):
    before = fighting.state.copy()
    fighting.saves("decks.yaml", "hp: 5", "hp: 9")
    (rat,) = fighting.state.enemies
    assert (fighting.game.table.hp(rat), fighting.game.decision.kind) == (9, "turn")
    assert fighting.state == before


def test_an_error_shows_with_its_line_and_play_resumes_once_it_is_mended(fighting):
    before = fighting.state.copy()
    fighting.saves("decks.yaml", "hp: 5", "hp: five")
    assert "An error to mend" in fighting.sees()
    assert "line 55, column 9" in fighting.sees()
    assert len(fighting.reported) == 1
    assert not any(name.startswith("card:") for name in fighting.spots)

    fighting.saves("decks.yaml", "hp: five", "hp: 5")
    assert "to mend" not in fighting.sees()
    assert fighting.state == before
    fighting.goes_to("explore")


def test_a_pack_that_is_broken_from_the_start_is_played_once_it_is_mended(mill):
    mill.edit("story.yaml", "start: inside", "start: insde")
    author = Author(mill)
    assert "Did you mean 'inside'?" in author.sees()
    author.saves("story.yaml", "start: insde", "start: inside")
    assert "Something is in the flour." in author.sees()


def test_a_save_is_not_read_while_it_is_still_being_written(fighting):
    whole = (fighting.mill.folder / "decks.yaml").read_text(encoding="utf-8")
    fighting.mill.write("decks.yaml", whole[:200])
    fighting.watcher.look()
    fighting.mill.write("decks.yaml", whole)
    fighting.saves()
    assert fighting.reported == []


@pytest.mark.parametrize(("old", "new"), [("inside", "indoors"), ("loft", "attic"), ("dusty", "floury")])
def test_what_is_renamed_is_followed(fighting, old, new):
    answers = [option.label.replace(old, new) for option in fighting.game.decision.options]
    fighting.mill.rename(old, new)
    fighting.saves()
    assert [option.label for option in fighting.game.decision.options] == answers
    state = fighting.state
    assert new in {state.encounter, *state.flags, *(space for space, _ in state.tokens)}


def test_lowering_hit_points_fells_nobody(fighting):
    (rat,) = fighting.state.enemies
    while not fighting.state.damage.get(rat) or fighting.game.decision.kind != "turn":
        fighting.choose(fighting.game.decision.options[0])
    fighting.saves("decks.yaml", "hp: 5", "hp: 1")
    assert fighting.game.table.is_up(rat)


def test_new_enemies_come_with_a_restart(fighting):
    fighting.saves("story.yaml", "{enemy: rat, at: loft}", "{enemy: rat, at: loft, count: 3}")
    assert (len(fighting.state.enemies), "Restart it to see." in fighting.sees()) == (1, True)
    fighting.press(pg.K_r)
    assert len(fighting.goes_to("turn").state.enemies) == 3


def test_a_new_challenge_is_laid_out_at_once(mill):
    author = Author(mill).goes_to("explore")
    bell = "      bell: {name: Ring the Bell, at: door, text: It is green., read: shifted}\n"
    author.saves("story.yaml", "    exits:", f"{bell}    exits:")
    assert "listed:bell" in author.spots


def test_the_overlay_names_spaces_and_gives_their_ranges(fighting):
    assert "place:loft" not in fighting.spots
    fighting.press(pg.K_o)
    assert {"loft", "door", "inside", "dusty", "warned"} <= set(fighting.reads())
    fighting.point("figure:mill:wren")
    assert "loft · range 1" in fighting.reads()


def test_a_trial_saves_nothing(fighting, home):
    assert not (home / "saves").exists()


def test_a_d20_fight_takes_up_a_change_and_has_its_overlay(mill, tmp_path):
    bake = Bakehouse(tmp_path)

    class Baker(Author):
        set_table = staticmethod(lambda library: bake.table())

    author = Baker(bake).goes_to("turn")
    who = author.game.decision.who
    author.saves("monsters.yaml", "hp: 18", "hp: 30")
    assert (author.game.decision.who, {each.hp for each in author.game.table.view().enemies}) == (who, {30})
    author.press(pg.K_o)
    assert {"shop", "kitchen"} <= set(author.reads())
