from dataclasses import replace

from game.story.adventure import Deadline
from tests.bots.d20.positions import choice, until
from tests.d20.example import Example, explore, hero, table_for

MEDIC = hero(items=["healers-tools"], medicine=7, ranks={"medicine": 1})
ROLL = {"check": "athletics", "dc": 15, "success": "done", "failure": "done"}
WALL = {"name": "Wall", "at": "room", "text": "High.", "roll": ROLL}


def played(game):
    return until(game, lambda: game.result)


def test_it_gives_everybody_an_activity_and_leaves_an_empty_room():
    game = explore("FR", {"R": hero(cards=["surprise-attack"])})
    assert "spend-time" not in played(game)
    assert {key: each.activity for key, each in game.table.state.heroes.items()} == {
        "F": "searching",
        "R": "avoiding-notice",
    }


def test_it_spends_a_time_on_wounds_before_it_opens_a_potion():
    answers = played(explore("FM", {"M": MEDIC, "F": hero(items=["minor-healing-potion"])}, damage={"F": 15}))
    assert next(each for each in answers if each.endswith(("by M", "by F"))) == "play treat-wounds F by M"


def test_with_no_time_a_hero_who_is_badly_hurt_drinks_and_a_scratched_one_does_not():
    def drinks(damage):
        game = explore(
            "F", {"F": hero(items=["minor-healing-potion"])}, damage={"F": damage}, spend_time=False
        )
        return "play minor-healing-potion F by F" in played(game)

    assert (drinks(16), drinks(2)) == (True, False)


def test_the_best_hero_tries_a_challenge_first_and_nobody_tries_for_ever():
    game = explore("FR", {"R": hero(athletics=8)}, challenges={"wall": WALL}, entries=["done"])
    tries = [each for each in played(game) if each.startswith("attempt")]
    assert tries[0] == "attempt wall R"
    assert len(tries) < 6


def test_it_uses_a_card_that_a_challenge_names():
    wall = WALL | {"cards": {"rope": "done"}}
    game = explore("F", {"F": hero(items=["rope"])}, challenges={"wall": wall}, entries=["done"])
    assert next(each for each in played(game) if "wall" in each) == "play rope on wall by F"


def spends_time(warning):
    table = table_for("F", {"F": hero(athletics=8)}, challenges={"wall": WALL}, entries=["done"])
    deadline = Deadline.model_construct(time=1, warning=warning, read="done")
    adventure = table.adventure
    table.box.adventures["example"] = replace(
        adventure, outline=adventure.outline.model_copy(update={"deadlines": (deadline,)})
    )
    return "spend-time" in played(Example(table))


def test_it_keeps_to_a_deadline_on_the_dial_and_knows_nothing_of_a_secret_one():
    assert (spends_time("The tide turns."), spends_time(None)) == (False, True)


def test_it_lights_a_torch_in_the_dark():
    game = explore("F", {"F": hero(hands=["longsword"], items=["torch"])}, light="dark")
    played(game)
    assert set(game.table.state.heroes["F"].hands) == {"longsword", "torch"}


def test_it_puts_away_the_bow_for_sword_and_shield():
    game = explore("F", {"F": hero(hands=["shortbow"], items=["longsword", "shield", "arrows"])})
    played(game)
    assert set(game.table.state.heroes["F"].hands) == {"longsword", "shield"}


def test_it_buys_the_potions_that_it_can_afford():
    table = table_for("F", shop=True)
    table.state.coins = 1700
    game = Example(table)
    assert [each for each in played(game) if each.startswith("buy")] == [
        "buy lesser-healing-potion",
        "buy minor-healing-potion",
    ]


def test_the_brawler_walks_past_a_challenge():
    assert choice(explore("F", challenges={"wall": WALL}, entries=["done"]), "brawler") == "leave go"
