"""Everything stays whole and in reach in the smallest window, however much there is of it."""

import pygame as pg
import pytest

from game.ui.kit import frame
from game.ui.kit.frame import Frame
from game.ui.table.layout import Layout
from tests.quest.example import explore, fight

LAYOUT = Layout(Frame((1920, 1080), 0))
NAMES = ("Sloe Cordial", "Jar of Beacon Oil", "Pilgrim’s Staff", "Rope", "Eelskin Cloak of Reeds")


@pytest.fixture(autouse=True)
def _nothing_is_cut(monkeypatch):
    cut, shorten = set(), frame.shorten

    def note(text, *arguments):
        if (short := shorten(text, *arguments)) != text:
            cut.add(short)
        return short

    monkeypatch.setattr(frame, "shorten", note)
    yield
    assert cut == set()


def laden(playable, passive, kind=None):
    """A fighter who holds so many cards besides the sword."""
    active = kind or {"actions": 1, "do": {"give": {"defense": 1}, "until": "combat"}}
    sorts = [active] * playable + [{"always": {"recover": 1}}] * passive
    items = {f"thing-{n}": {"name": NAMES[n % len(NAMES)], **sort} for n, sort in enumerate(sorts)}
    return fight("[fighter goblin-A]", {"items": items}, holding={"fighter": " ".join(items)})


@pytest.mark.parametrize(("playable", "passive"), [(5, 2), (7, 4), (11, 12), (16, 7), (20, 3)])
def test_every_card_of_a_large_hand_can_be_read_and_reached(joined, playable, passive):
    player = joined(laden(playable, passive))
    hand = [spot for name, spot in player.spots.items() if name.startswith("card:")]
    # The sword, the class's two cards and the ancestry.
    assert len(hand) == playable + passive + 4
    for spot in hand:
        assert LAYOUT.strip.inflate(2, 2).contains(spot.rect)
        assert len(spot.rect.collideobjectsall(hand, key=lambda each: each.rect)) == 1
        assert min(spot.rect.size) >= 36
    player.choose(player.play.option(card=f"thing-{playable - 1}"))


@pytest.mark.parametrize("count", [8, 15])
def test_a_laden_heros_items_need_no_scrolling(joined, count):
    player = joined(laden(count - 1, 0))
    player.click("items")
    assert sum(name.startswith("item:") for name in player.spots) == count
    assert "scroll" not in player.spots


@pytest.mark.parametrize(("count", "leaves"), [(20, False), (30, True)])
def test_the_last_of_many_answers_can_be_chosen(joined, count, leaves):
    parry = {
        "limit": "combat",
        "triggers": {"when": "attacked", "do": {"give": {"defense": 1}, "until": "combat"}},
    }
    player = joined(laden(count - 1, 0, {"name": "Parry", **parry}).choose("end-turn"))
    assert (len(player.play.options()), "more-answers" in player.spots) == (count, leaves)
    player.choose(player.play.options()[-2])


def test_a_reaction_shows_its_uses_left(joined):
    parry = "{limit: {uses: 2, per: combat}, triggers: {when: attacked, do: {damage: 1, to: attacker}}}"
    player = joined(fight("[fighter goblin-A]", trick=parry).choose("end-turn"))
    assert "2 left" in player.reads()
    player.choose(player.play.option(kind="react"))
    assert "1 left" in player.reads()


def test_a_page_of_twenty_choices_is_leafed_through(joined):
    choices = [{"label": f"Knock at door {number} of the long hall"} for number in range(20)]
    book = {"encounter": {"setup": {"read": "hall"}}, "entries": {"hall": {"choices": choices}}}
    player = joined(explore("[fighter]", book))
    assert all(LAYOUT.book.contains(spot.rect) for name, spot in player.spots.items() if "option:" in name)
    player.choose(player.play.options()[19])


def test_a_challenge_names_all_its_skills(joined):
    book = "challenges: {seal: {roll: {skill: [arcana, religion, athletics], results: {0: first}}}}"
    assert "Athletics" in " ".join(joined(explore("[fighter]", book)).reads())


def test_a_long_enemy_card_leaves_the_dial_clear(joined):
    lines = [{"attack": "any", "if": {"round_reached": number}} for number in range(2, 16)]
    player = joined(fight("[fighter] [goblin-A]", goblin={"actions": lines}))
    player.point("figure:goblin-A")
    assert player.reads()["Goblin A"].top > LAYOUT.time.bottom
    for _ in range(5):
        player.press(pg.K_PAGEDOWN)
    assert "14" in player.reads()


def test_a_note_hides_no_enemy(joined):
    book = "notes: {attacks: {title: Attacks, text: Roll the enemy’s defense to hit it.}}"
    game = fight("[] [] [] [fighter] [dummy-A] []", book)
    player = joined(game, notes=True)
    enemy = player.spots["figure:dummy-A"].rect
    player.play.choose(player.play.option(space="e1"))
    lines = player.reads()
    assert not lines["Attacks"].union(lines["Got it"]).colliderect(enemy)


def test_items_can_be_looked_at_between_times(joined):
    player = joined(explore("[fighter rogue]"))
    player.click("items")
    player.click("item:sword")
    assert [name for name in player.spots if name.startswith("option:")] == ["option:done"]
    player.press(pg.K_ESCAPE)
    assert "option:spend-time" in player.spots
