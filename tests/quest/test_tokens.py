import pytest

from tests.quest.example import fight


@pytest.mark.parametrize(
    ("token", "actions", "on_entering", "as_the_turn_ends"),
    [("fire", 1, 0, 1), ("water", 2, 0, 0), ("debris", 2, 0, 0), ("lava", 2, 2, 2)],
)
def test_what_it_costs_to_walk_into_a_token_and_stay(token, actions, on_entering, as_the_turn_ends):
    game = fight(f"[fighter] [~{token}] | [dummy-A]").choose("move b1")
    assert (3 - game.actions, game.damage("fighter")) == (actions, on_entering)
    assert game.choose("end-turn").damage("fighter") == on_entering + as_the_turn_ends


def test_slow_ground_cannot_be_entered_with_one_action():
    game = fight("[fighter] [] [] [~water dummy-A]").choose("move b1", "move c1")
    assert game.options == ["move b1", "end-turn"]


def test_fire_burns_enemies_too():
    assert fight("[fighter] [dummy-A ~fire]").next_turn_of("fighter").damage("dummy-A") == 1


@pytest.mark.parametrize(("kind", "taken"), [("cold", 2), ("fire", 1)])
def test_water_makes_cold_worse(kind, taken):
    game = fight(
        "[fighter] [dummy-A ~water]", trick=f"{{actions: 1, do: {{damage: 1, type: {kind}, to: enemies}}}}"
    )
    assert game.choose("play trick").damage("dummy-A") == taken


def test_debris_is_cover_from_weapons_and_not_from_spells():
    game = fight("[ranger] [dummy-A ~debris]", holding={"ranger": "zap"})
    game.choose("play bow dummy-A", "play zap dummy-A")
    assert [attack.defense for attack in game.happened("attack-resolved")] == [3 + 1, 2]


@pytest.mark.parametrize(
    ("lying", "placed", "left"),
    [("fire", "water", ["water"]), ("debris", "fire", ["debris", "fire"]), ("water", "lava", ["lava"])],
)
def test_a_token_clears_those_that_cannot_lie_with_it(lying, placed, left):
    game = fight(f"[fighter ~{lying}] [dummy-A]", trick=f"{{actions: 1, do: {{place_token: {placed}}}}}")
    assert [token for _, token in game.choose("play trick").state.tokens] == left


def test_fire_cannot_be_lit_on_water():
    game = fight("[fighter ~water] [dummy-A]", trick="{actions: 1, do: {place_token: fire}}")
    assert game.why_not("trick") == "There is water there already."


def test_a_token_shows_what_it_does():
    tokens = fight("[fighter ~fire] [dummy-A ~water]").table.view().tokens
    assert [token.text for token in tokens] == [
        "When your turn ends, you take 1 fire damage.",
        "Moving here costs 1 more action. You take 1 more cold damage. It clears fire.",
    ]
