from dataclasses import replace

import pytest

from game.bots.roster import BOTS
from game.core.answers import NotAnOptionError, typed
from game.d20 import holding, statuses
from game.d20.party import recruits
from game.d20.rules import set_table
from game.saves.sitting import Sitting
from tests.d20.heroes.camping import Camp, builder, library


def earning(xp):
    def earn(table):
        table.state.heroes = {key: replace(hero, xp=xp) for key, hero in table.state.heroes.items()}

    return earn


def shop(*answers):
    return Camp().choose("set-out", *answers)


def test_the_first_option_always_gets_on_with_the_game():
    game, kinds = Camp().choose("drop jun", "drop rafi", "create"), []
    while game.decision.kind in ("making", "muster", "gear"):
        kinds.append((game.decision.kind, game.decision.options[0].kind))
        game.choose(game.options[0])
    assert kinds == [("making", "continue"), ("muster", "continue"), ("gear", "continue")]
    assert sorted(map(recruits.hero_class, game.heroes.values())) == ["cleric", "fighter", "rogue", "wizard"]


def test_a_hero_is_built_a_page_at_a_time_and_the_sheet_follows():
    game = Camp().choose("drop corvin", "create", "choose rogue", "choose harrier", "choose elf")
    assert {each.id: each.text for each in game.page.previews["woodland"].stats}["speed"] == "35"
    game.choose(
        "choose woodland", "choose deckhand", "choose con", "choose wis", "choose cha", "choose arcana"
    )
    game.choose("portrait faelen").answer(typed("Wick"))
    hero = game.choose("done").heroes["hero-1"]
    assert (hero.name, hero.picture, hero.hands, game.table.hp("hero-1")) == (
        "Wick",
        "faelen",
        ("rapier",),
        6 + 8 + 1,
    )


def test_a_name_cannot_be_another_heros():
    with pytest.raises(NotAnOptionError):
        Camp().choose("edit jun", "step name").answer(typed("hildy"))


def test_changing_a_choice_keeps_what_still_fits_and_reopens_the_rest():
    game = Camp().choose("edit jun", "step ancestry", "choose dwarf")
    build = game.heroes["jun"].build
    assert (build.one("background"), build.one("heritage"), build.all("ancestry_boosts")) == (
        "farmhand",
        None,
        (),
    )
    assert game.page.page == "heritage"


def test_a_wizard_who_becomes_a_fighter_has_no_spells():
    hero = Camp().choose("edit rafi", "choose fighter").heroes["rafi"]
    assert (hero.book, hero.prepared) == ((), ())


def test_a_game_saved_in_the_middle_of_a_build_goes_on_from_there(tmp_path):
    table = set_table(library().box, 1, adventure="camp:one")
    sitting = Sitting.start(table, tmp_path / "game.json", library().packs)
    for answer in ("drop jun", "create", "choose rogue", "choose harrier"):
        sitting.answer(answer)
    resumed = Sitting.resume(library().box, tmp_path / "game.json")
    assert (resumed.game.decision, resumed.notices) == (sitting.game.decision, [])


def test_after_a_nights_rest_each_caster_prepares_spells():
    game = Camp().on_to("explore")
    game.table.change("rafi", cast=("magic-missile",))
    game.choose([each for each in game.options if each.startswith("leave")][2])
    assert [game.decision.who, game.choose("done").decision.who] == ["hildy", "rafi"]
    assert (game.choose("done").heroes["rafi"].cast, game.page) == ((), None)


def test_a_closed_choice_says_which_rule_closes_it():
    game = Camp().choose("edit rafi", "step ancestry_boosts", "unchoose dex")
    assert "+4 already" in game.reason("Intelligence")


def test_whoever_takes_a_seat_after_the_first_adventure_keeps_its_xp_and_finds():
    def adventure(table):
        earning(400)(table)
        holding.gain(table, "jun", "last-word")

    game = Camp().win(adventure).choose("drop jun", "create", "choose wizard", "done")
    hero = game.heroes["hero-1"]
    assert (hero.xp, hero.count("last-word"), hero.count("breastplate"), hero.count("crossbow")) == (
        400,
        1,
        0,
        1,
    )
    game.choose("edit hero-1", "choose rogue", "done")
    assert (game.heroes["hero-1"].count("last-word"), game.heroes["hero-1"].count("crossbow")) == (1, 0)


def test_a_thousand_xp_are_a_level_and_the_rest_is_kept():
    game = Camp().win(earning(1080)).choose("set-out")
    assert [tab.id for tab in game.page.tabs] == ["class_feat"]
    assert "Hit Points 36, from 24" in game.page.news
    game.choose("choose lunge", "done").on_to("gear")
    assert {(hero.build.level, hero.xp) for hero in game.heroes.values()} == {(2, 80)}
    assert "lunge" in game.table.sheet("jun").cards
    assert game.heroes["rafi"].build.one("class_feat") == "school-aura"


def test_short_of_a_thousand_there_is_no_level():
    game = Camp().win(earning(999)).choose("set-out")
    assert (game.decision.kind, game.heroes["jun"].build.level) == ("gear", 1)


def test_a_hero_below_the_adventures_level_is_brought_up_to_it():
    game = Camp().win().win().on_to("gear")
    assert {hero.build.level for hero in game.heroes.values()} == {3}
    assert all(not builder().open_steps(hero.build) for hero in game.heroes.values())


def test_a_recruit_replaces_a_dead_hero():
    def adventure(table):
        earning(300)(table)
        holding.gain(table, "hildy", "crowbar")
        statuses.die(table, "hildy")

    game = Camp().win(adventure).on_to("explore")
    recruit = game.heroes["hildy"]
    assert recruit.name != "Hildy"
    assert (recruits.hero_class(recruit), recruit.xp, recruit.count("crowbar")) == ("cleric", 300, 1)
    assert game.table.can_act("hildy")


def test_buying_costs_the_price_and_selling_gives_half():
    game = shop("page buy-weapons", "buy arrows", "buy maul")
    assert (game.table.state.coins, game.heroes["jun"].count("arrows")) == (1400 - 10 - 300, 70)
    game.choose("page pack", "sell breastplate")
    assert (game.table.state.coins, game.heroes["jun"].armor) == (1090 + 400, None)


def test_what_the_purse_cannot_pay_for_is_not_offered():
    game = shop("page buy-armor")
    assert game.reason("Half Plate") == "It costs 18 gp, and the party has 14 gp."


def test_a_broken_shield_cannot_be_sold_and_is_still_broken_when_it_is_given():
    game = shop()
    holding.set_shield_damage(game.table, "jun", 10)
    game.choose("page pack")
    assert game.reason("Shield") == "A broken shield cannot be sold."
    game.choose("offer shield", "give shield rafi 1")
    assert (game.table.has("jun", "broken"), game.table.has("rafi", "broken")) == (False, True)


@pytest.mark.parametrize(
    ("item", "hands"),
    [("dagger", {"dagger", "shield"}), ("torch", {"longsword", "torch"}), ("shortbow", {"shortbow"})],
)
def test_holding_something_puts_away_what_is_in_its_way(item, hands):
    assert set(shop("page pack", f"hold {item}").heroes["jun"].hands) == hands


def test_a_stack_is_given_by_the_bundle_or_whole():
    game = shop("page pack", "offer arrows", "give arrows corvin 10", "offer torch", "give torch rafi 5")
    assert (game.heroes["jun"].count("arrows"), game.heroes["corvin"].count("arrows")) == (50, 10)
    assert (game.heroes["jun"].count("torch"), game.heroes["rafi"].count("torch")) == (0, 10)


def test_in_an_adventure_there_is_trade_only_where_a_scene_has_wares():
    game = Camp().on_to("explore").choose("gear")
    assert not [each for each in game.options if each.startswith(("sell", "buy", "page buy"))]
    game.choose("done").choose([each for each in game.options if each.startswith("leave")][1])
    game.on_to("explore").choose("gear")
    assert [row.id for row in game.page.rows] == ["rope"]
    assert "sell dagger" in game.choose("page pack").options


def test_an_activity_is_taken_up_and_dropped():
    game = shop("activity searching")
    assert game.heroes["jun"].activity == "searching"
    assert game.choose("no-activity").heroes["jun"].activity is None


def test_an_activity_that_a_hero_cannot_do_says_why():
    assert "shield" in shop("hero rafi").reason("Defend")


def test_a_spell_is_put_back_to_make_room_for_another():
    game = shop("hero rafi", "page preparing")
    before = game.heroes["rafi"].prepared
    assert "prepare gust-of-wind" not in game.options
    game.choose("unprepare magic-missile", "prepare burning-hands", "done")
    assert (game.heroes["rafi"].prepared.count("burning-hands"), len(game.heroes["rafi"].prepared)) == (
        2,
        len(before),
    )


def test_one_click_keeps_yesterdays_spells():
    game = shop("hero hildy", "page preparing")
    before = game.heroes["hildy"].prepared
    assert game.decision.options[0].label == "Keep these spells"
    assert game.choose("done").heroes["hildy"].prepared == before


@pytest.mark.parametrize("adventure", ["camp:one", "camp:three"])
def test_any_run_of_choices_leaves_a_legal_party(adventure, size):
    for seed in range(size(2, 60)):
        game, bot = Camp(set_table(library().box, seed, adventure=adventure)), BOTS["random"](seed)
        for _ in range(150):
            if not game.page:
                break
            assert len(set(game.options)) == len(game.options) < 100
            assert game.options == [option.id for option in game.page.options]
            game.answer(bot.choose(game).id)
        game.on_to("explore")
        assert game.table.state.coins >= 0
        for key, hero in game.heroes.items():
            assert builder().judged(hero.build) == (hero.build, [])
            assert holding.free_hands(game.table, key) >= 0
