"""What the wizard's cards do. tests/quest/test_class_cards.py has the first level's as Orrin holds them."""

import pytest

from tests.cards.casting import aims, exploring, holding, offered, wounds


def test_the_levels_offer_the_cards_of_the_table():
    assert offered("wizard") == [
        "1; 2; 2 of 3a 3b 3c 3d",
        "1 of 4a 4b",
        "2 of 5a 5b 5c 5d",
        "1 of 6a 6b",
        "2 of 7a 7b 7c",
        "1 of 8a 8b",
        "2 of 9a 9b 9c",
        "1 of 10a 10b",
    ]


@pytest.mark.parametrize(
    ("card", "by_level"),
    [
        ("cinder-bolt", {2: 4, 4: 5, 5: 6, 7: 7, 8: 8}),
        ("gust", {2: 1, 3: 2, 6: 3}),
        ("force-dart", {2: 1, 3: 2, 6: 3}),
    ],
)
def test_the_basic_spells_grow(card, by_level):
    for level, damage in by_level.items():
        game = holding(card, "[cleric dummy-A]", level=level).choose(f"play {card} dummy-A", roll="2")
        assert game.damage("dummy-A") == damage


@pytest.mark.parametrize(("level", "damage"), [(2, 3), (4, 4), (6, 5), (8, 6)])
def test_kindle_grows(level, damage):
    game = holding("kindle", "[cleric] [dummy-A]", level=level).choose("play kindle", "choose b1")
    assert wounds(game) == [(damage, "fire")]


@pytest.mark.parametrize(("card", "level", "damage"), [("spill-over", 4, 2), ("severe-weather", 7, 3)])
def test_the_star_spills_more_at_higher_levels(card, level, damage):
    game = holding(f"{card} zap", "[cleric] [dummy-A] [dummy-B]", level=level)
    assert game.choose("play zap dummy-A", f"star {card}", roll="star").damage("dummy-B") == damage


def test_severe_weather_adds_a_damage_to_a_hit():
    game = holding("severe-weather zap", "[cleric] [dummy-A]")
    assert game.choose("play zap dummy-A", "star severe-weather 2", roll="2 star").damage("dummy-A") == 2


def test_hailstones_falls_on_every_enemy_in_a_space_and_harder_in_water():
    game = holding("hailstones", "[cleric] [] [dummy-C] [fighter dummy-A dummy-B ~water]")
    game.choose("play hailstones", "choose d1", roll="2")
    assert game.damage("dummy-A", "dummy-B", "dummy-C", "fighter") == [3, 3, 0, 0]


def test_molehill_gives_cover_and_a_shield():
    game = holding("molehill", "[cleric] [fighter goblin-A]").choose("play molehill", "choose b1", "end-turn")
    game.choose("end-turn", roll="3 / 3 1")
    assert (game.state.tokens, game.damage("fighter")) == ((("b1", "debris"),), 2 - 1)


def test_dry_spell_sets_what_a_spell_hits_burning():
    game = holding("dry-spell zap", "[cleric] [dummy-A]")
    game.choose("play zap dummy-A", "star dry-spell", "end-turn", "end-turn", roll="2 star")
    assert wounds(game) == [(1, None), (1, "fire"), (1, "fire")]


def test_undertow_drags_an_enemy_into_cold_water():
    game = holding("undertow", "[cleric] [] [] [dummy-A]").choose("play undertow dummy-A")
    assert (game.space("dummy-A"), game.state.tokens) == ("c1", (("c1", "water"),))
    assert wounds(game) == [(1 + 1, "cold")]


@pytest.mark.parametrize(("roll", "struck"), [("2", 4), ("1", 0)])
def test_forked_lightning_finds_every_enemy_in_water(roll, struck):
    drawing = "[cleric ~water] [dummy-A ~water] [dummy-B] [] [dummy-C ~water]"
    game = holding("forked-lightning", drawing, level=3).choose("play forked-lightning dummy-A", roll=roll)
    assert game.damage("dummy-A", "dummy-B", "dummy-C", "cleric") == [struck + 2, 0, 2, 0]


def test_headwind_blows_back_an_enemy_that_arrives():
    game = holding("headwind", "[cleric] [goblin-A] []", first="enemies").choose("use headwind", "decline")
    assert (game.damage("goblin-A"), game.targets_of("goblin-A")) == (1, [])


@pytest.mark.parametrize(("fires", "damage"), [(0, 2), (2, 4), (6, 6)])
def test_stubble_fire_grows_with_the_fires_on_the_map(fires, damage):
    game = holding("stubble-fire", "[cleric] [dummy-A]" + " [~fire]" * fires)
    assert wounds(game.choose("play stubble-fire dummy-A")) == [(damage, "fire")]
    assert ("b1", "fire") in game.state.tokens


def test_long_range_forecast_lengthens_spells_but_not_weapons():
    game = holding("long-range-forecast zap", "[cleric] [dummy-A] [] [dummy-B] [dummy-C]")
    assert (aims(game, "zap"), aims(game, "club")) == (["dummy-A", "dummy-B"], [])


@pytest.mark.parametrize(("skill", "dice"), [("nature", 3), ("perception", 3), ("stealth", 2)])
def test_long_range_forecast_adds_a_die_to_two_skills(skill, dice):
    assert exploring("long-range-forecast", skill).choose("attempt riddle cleric").dice_rolled == [dice]


def test_long_range_forecast_adds_a_die_to_aid():
    game = exploring("long-range-forecast").choose("aid cleric fighter", "attempt riddle fighter")
    assert game.dice_rolled == [2 + 2 + 1]


def test_landslip_buries_the_enemies_in_a_space_for_a_turn():
    game = holding("landslip", "[cleric] [] [] [goblin-A dummy-B]", level=4)
    game.choose("play landslip", "choose d1", "end-turn", roll="2")
    assert (game.damage("goblin-A", "dummy-B"), game.state.tokens) == ([5, 5], (("d1", "debris"),))
    assert (game.space("goblin-A"), game.choose("end-turn").space("goblin-A")) == ("d1", "a1")


def test_up_in_smoke_leaves_a_fire_behind():
    game = holding("up-in-smoke", "[cleric dummy-A] [dummy-B] [] []", level=4)
    game.choose("play up-in-smoke", "move d1")
    assert (game.damage("dummy-A", "dummy-B"), game.space("cleric")) == ([2, 0], "d1")
    assert game.state.tokens == (("a1", "fire"),)


@pytest.mark.parametrize(("ground", "damage", "attacks"), [("~water", 2, 2), ("", 1, 3)])
def test_hard_frost_bites_and_slows_an_enemy_in_water(ground, damage, attacks):
    game = holding("hard-frost zap", f"[cleric goblin-A {ground}]")
    game.choose("play zap goblin-A", "end-turn", roll="2")
    assert (game.damage("goblin-A"), len(game.targets_of("goblin-A"))) == (damage, attacks)


def test_hard_frost_floods_the_target_for_a_star_in_time_to_freeze_it():
    game = holding("hard-frost zap", "[cleric] [dummy-A]")
    game.choose("play zap dummy-A", "star hard-frost", roll="2 star")
    assert (game.state.tokens, game.damage("dummy-A")) == ((("b1", "water"),), 2)


def test_hot_seat_leaves_an_enemy_in_lava_where_you_stood():
    game = holding("hot-seat", "[cleric] [] [] [dummy-A]", level=5).choose(
        "play hot-seat dummy-A", "end-turn"
    )
    assert (game.space("cleric"), game.space("dummy-A"), game.state.tokens) == ("d1", "a1", (("a1", "lava"),))
    assert wounds(game) == [(4, "fire"), (2, "fire")]


def test_gale_warning_hurts_and_scatters_the_enemies_in_range_one():
    game = holding("gale-warning", "[cleric dummy-A] [dummy-B] [dummy-C]", level=5)
    enemies = ["dummy-A", "dummy-B", "dummy-C"]
    assert game.choose("play gale-warning", roll="2").damage(*enemies) == [4, 4, 0]
    assert [game.space(each) for each in enemies] == ["b1", "c1", "c1"]


def test_bottled_thunder_waits_for_one_spell():
    game = holding("bottled-thunder zap", "[cleric dummy-A]").choose("play bottled-thunder")
    game.choose("play club dummy-A", "play zap dummy-A", "play zap dummy-A", roll="3 / 2 / 2")
    assert (game.dice_rolled, wounds(game)) == ([4, 7, 5], [(2, None), (1 + 3, None), (1, None)])


def test_more_to_follow_gives_back_a_spell_and_the_actions_to_cast_it():
    game = holding("more-to-follow kindle", "[cleric] [rat-A] [dummy-B]")
    game.choose("play kindle", "choose b1", "use more-to-follow", "play kindle", "choose c1")
    assert (game.damage("dummy-B"), game.actions) == (2, 1)


def test_spring_tide_washes_enemies_back_and_leaves_them_in_water():
    game = holding("spring-tide", "[cleric dummy-A] [] [dummy-B] [] [dummy-C]").choose("play spring-tide")
    assert (game.space("dummy-A"), game.space("dummy-B")) == ("b1", "d1")
    assert game.state.tokens == (("b1", "water"), ("d1", "water"))
    assert game.damage("dummy-A", "dummy-B", "dummy-C") == [4, 4, 0]


def test_red_sky_at_night_burns_enemies_that_start_a_turn_in_fire_or_lava():
    game = holding("red-sky-at-night", "[cleric] [dummy-A ~fire] [dummy-B ~lava] [dummy-C]").choose(
        "end-turn"
    )
    assert game.damage("dummy-A", "dummy-B", "dummy-C") == [3 + 1, 3 + 2, 0]


def test_slate_overcoat_starts_a_combat_with_cover_and_a_shield():
    brute = "attack: {dice: [4, 3, 2], damage: 7}"
    game = holding("slate-overcoat", "[cleric goblin-A]", goblin=brute, first="enemies", roll="3 1 / 3")
    assert (game.state.tokens, game.damage("cleric")) == ((("a1", "debris"),), 7 - 6)


def test_slate_overcoat_is_proof_against_lava():
    game = holding("slate-overcoat", "[cleric ~lava] [dummy-A]").choose(*["end-turn"] * 4)
    assert game.damage("cleric") == 0


def test_year_of_the_comet_flattens_a_space_and_burns_those_around_it():
    drawing = "[cleric] [] [dummy-C] [dummy-B fighter] [dummy-A]"
    game = holding("year-of-the-comet", drawing).choose("play year-of-the-comet", "choose e1")
    assert game.damage("dummy-A", "dummy-B", "dummy-C", "fighter") == [7 + 9, 7, 0, 0]
    assert game.state.tokens == (("e1", "lava"),)


def test_a_year_in_a_day_plays_four_seasons():
    game = holding("a-year-in-a-day", "[cleric] [dummy-A] [dummy-B] []", damage={"cleric": 5})
    game.choose("play a-year-in-a-day", "mode 1", "mode 2", "choose dummy-B", "mode 3", "mode 4")
    assert game.damage("cleric", "dummy-A", "dummy-B") == [3, 2, 6 + 2]
    assert (game.space("dummy-A"), game.space("dummy-B"), game.turns_taken) == ("c1", "d1", ["cleric"])
