"""What cards and enemies do is shown on the table, and what they ask can be answered there."""

import pytest

from game.art.table import glyphs, spills
from game.ui.kit.frame import Frame
from tests.quest.example import fight


def watch(player, option):
    """All that is written on the table while the option is played out."""
    player.play.choose(player.play.option(id=option))
    seen = set()
    while player.play.busy:
        seen |= set(player.reads(0.2))
    return seen.union(*(player.reads(0.3) for _ in range(3)))


def sprites(player, monkeypatch):
    drawn, put = [], Frame.put
    player.stage.memory.forget()
    with monkeypatch.context() as patch:
        patch.setattr(
            Frame, "put", lambda f, sprite, *a, **k: drawn.append(sprite) or put(f, sprite, *a, **k)
        )
        player.look()
    return drawn


@pytest.mark.parametrize(
    ("effect", "shown"),
    [
        ("{jump: 1, toward: {one: enemy}}", "Jumps"),
        ("{swap: {one: enemy}}", "Swapped"),
        ("{pull: 1, to: enemies}", "Pulled"),
        ("{push: 1, to: enemies}", "Pushed"),
        ("[{status: burning, to: enemies}, {gain_actions: 1}]", "Burning"),
        ("[{give: {shield: 3}}, {damage: 2, to: you}]", "Shield soaks 2"),
        ("[{status: burning, to: you}, {cleanse: penalties}]", "Trick ends"),
        ("{initiative: last}", "Now last"),
        ("{place_token: water}", "Water"),
    ],
)
def test_an_effect_is_shown(joined, effect, shown):
    game = fight("[fighter] [dummy-A] []", trick=f"{{actions: 1, do: {effect}}}")
    player = joined(game, pace="steady")
    assert shown not in player.reads()
    assert shown in watch(player, player.play.option(card="trick").id)


def test_a_new_phase_has_a_banner(joined):
    phases = [{"name": "Cornered", "at_damage": 1, "flavour": "It has nowhere left to go."}]
    game = fight(
        "[fighter goblin-A]", goblin={"phases": phases}, trick="{actions: 1, do: {damage: 1, to: enemies}}"
    )
    assert {"Cornered", "It has nowhere left to go."} <= watch(joined(game, pace="steady"), "play trick")


def test_a_summons_is_told_from_reinforcements(joined):
    game = fight(
        "[fighter] [goblin-A]", goblin={"actions": [{"use": "Call", "cost": 3, "do": {"summon": "dummy"}}]}
    )
    seen = watch(joined(game, pace="steady"), "end-turn")
    assert {"Summoned", "Goblin A brings Dummy B"} <= seen
    assert "Reinforcements" not in seen


def test_a_status_has_its_badge_on_the_pawn_and_the_panel(joined, monkeypatch):
    player = joined(fight("[fighter] [dummy-A]", trick="{actions: 1, do: {status: burning}}"))
    badges = {glyphs.mark("fire", pixels, True) for pixels in (18, 21)}
    assert not badges & set(sprites(player, monkeypatch))
    player.click("card:trick")
    assert badges <= set(sprites(player, monkeypatch))


def test_a_mode_says_what_it_does_as_well_as_its_odds(joined):
    modes = "[{name: Jab, do: {attack: weapon, dice: 1}}, {name: Guard, do: {give: {defense: 2}, to: you}}]"
    trick = f"{{actions: 1, target: {{one: enemy}}, do: {{choose: {modes}}}}}"
    player = joined(fight("[fighter goblin-A]", trick=trick).choose("play trick goblin-A"))
    text = " ".join(player.reads())
    assert all(part in text for part in ("Trick: choose one.", "+1 die", "% to hit", "+2 defense"))


@pytest.mark.parametrize(
    ("token", "strongest"),
    [("fire", 0), ("lava", 0), ("water", 2), ("floodwater", 2), ("debris", 0), ("spores", 1)],
)
def test_a_token_is_painted_over_its_own_space(token, strongest):
    picture = spills.spill(token, "#20c020", ((3, 3), (4, 3), (3, 4)), 40)
    inside = [picture.get_at((x, y)) for x in range(15, 65) for y in range(15, 25)]
    totals = [sum(colour[channel] * colour.a for colour in inside) for channel in range(3)]
    assert picture.size == (80, 80)
    assert totals[strongest] == max(totals) > 0
    assert picture.get_at((70, 70)).a == 0


def test_a_ferry_is_a_solid_wooden_deck_with_river_showing_round_it():
    picture = spills.spill("ferry", "#20c020", tuple((x, y) for x in range(3) for y in range(3)), 40)
    middle = picture.get_at((60, 65))
    assert middle.a > 250
    assert middle.r > middle.g > middle.b
    assert picture.get_at((60, 0)).a < 20


def test_a_card_that_asks_a_question_is_held_up(joined):
    trick = "{actions: 1, flavour: Mind the gap., do: {jump: 2}}"
    assert (
        "Mind the gap." in joined(fight("[fighter] [] [dummy-A]", trick=trick).choose("play trick")).reads()
    )


def test_two_stars_of_one_card_are_told_apart_beside_the_dice(joined):
    stars = ", ".join(f"{{roll: attack, on_hit: true, do: {{add_damage: {more}}}}}" for more in (4, 5, 6))
    game = fight("[fighter dummy-A]", trick=f"{{stars: [{stars}]}}").choose(
        "play sword dummy-A", roll="3 3 star"
    )
    lines = joined(game).reads()
    assert {"Deal 4 more damage.", "Deal 5 more damage.", "Deal 6 more damage."} <= set(lines)
    assert "Attack on Dummy A. Fighter has 1 star to spend." in lines


def test_an_attack_on_a_crowd_counts_its_targets():
    trick = "{actions: 1, do: {attack: weapon, to: enemies}, stars: {roll: any, do: {add_damage: 1}}}"
    game = fight("[fighter dummy-A dummy-B dummy-C]", trick=trick).choose("play trick", roll="3 3 star")
    assert game.table.view().roll.purpose == "Attack on 3 targets"


def test_a_choice_made_for_an_enemy_names_it(joined):
    spite = {"name": "Spite", "triggers": {"when": "missed", "do": {"damage": 1, "to": {"one": "hero"}}}}
    game = fight("[fighter rogue goblin-A]", goblin={"specials": [spite]}).choose("play sword goblin-A")
    assert "Goblin A uses Spite. The group chooses a hero." in " ".join(joined(game).reads())


def test_a_reaction_is_asked_for_as_a_question(joined):
    trick = "{limit: combat, triggers: {when: turn-starts, do: {gain_actions: 1}}}"
    assert (
        "Fighter’s turn is starting. Use a card?" in joined(fight("[fighter dummy-A]", trick=trick)).reads()
    )
