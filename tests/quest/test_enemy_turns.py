import pytest

from tests.quest.example import fight

ACID_AND_BITE = """
skulls:
  - {name: Spray, cost: 2, do: {damage: 1, type: acid}}
  - {name: Rend, cost: 1, do: {lose_actions: 1}}
"""


def lines_taken(game):
    return [event.number for event in game.happened("line-taken")]


def skulls_used(game):
    return [event.ability for event in game.happened("skulls-spent")]


def test_each_action_takes_the_topmost_line_that_is_possible():
    game = fight("[fighter] [] [goblin-A]", first="enemies")
    assert lines_taken(game) == [2, 2, 1]


def test_an_enemy_with_no_possible_line_ends_its_turn():
    game = fight("[fighter] | [goblin-A] []", first="enemies")
    assert (game.turns_taken, lines_taken(game)) == (["goblin-A", "fighter"], [])


def test_a_line_that_costs_more_actions_than_are_left_is_passed_over():
    lines = "actions: [{use: Roar, cost: 2, do: {damage: 1, to: party}}, {attack: any}]"
    assert lines_taken(fight("[fighter goblin-A]", goblin=lines, first="enemies")) == [1, 2]


def test_a_line_whose_first_effect_would_do_nothing_is_passed_over():
    lines = "actions: [{use: Lick, do: {heal: 2}}, {attack: any}]"
    game = fight("[fighter goblin-A]", goblin=lines, first="enemies", damage={"goblin-A": 2})
    assert lines_taken(game) == [1, 2, 2]


@pytest.mark.parametrize(("once", "second_turn"), [("turn", [1, 2, 2]), ("combat", [2, 2, 2])])
def test_a_line_may_be_once_a_turn_or_once_a_combat(once, second_turn):
    lines = f"actions: [{{use: Roar, once: {once}, do: {{damage: 1, to: party}}}}, {{attack: any}}]"
    game = fight("[fighter goblin-A]", goblin=lines, first="enemies").next_turn_of("fighter")
    assert lines_taken(game) == [1, 2, 2, *second_turn]


def test_two_once_only_lines_of_a_kind_are_spent_separately():
    lines = "actions: [{move: away, once: turn}, {move: toward, once: turn}]"
    assert lines_taken(fight("[fighter goblin-A] []", goblin=lines, first="enemies")) == [1, 2]


def test_an_enemy_moves_toward_the_nearest_hero():
    game = fight("[fighter] [] [] [goblin-A] [] [rogue]", first="enemies")
    assert (game.space("goblin-A"), game.targets_of("goblin-A")) == ("f1", ["rogue"])


def test_the_group_chooses_between_equally_short_paths():
    drawing = """
        [goblin-A] []
        []         [fighter]
    """
    game = fight(drawing, first="enemies")
    assert (game.decision.who, sorted(game.options)) == ("group", ["move a2", "move b1"])


def test_unconscious_heroes_are_neither_attacked_nor_approached():
    game = fight("[goblin-A rogue] [fighter]", first="enemies", damage={"rogue": 10})
    assert game.targets_of("goblin-A") == ["fighter", "fighter"]


@pytest.mark.parametrize(
    ("whom", "victim"), [("{attack: nearest, range: 2}", "fighter"), ("{attack: weakest, range: 2}", "rogue")]
)
def test_a_line_may_say_whom_to_attack(whom, victim):
    game = fight(
        "[goblin-A] [fighter] [rogue]", goblin=f"actions: {whom}", first="enemies", damage={"rogue": 1}
    )
    assert game.targets_of("goblin-A") == [victim] * 3


@pytest.mark.parametrize(
    ("line", "space"),
    [
        ("{move: toward-weakest}", "a1"),
        ("{move: toward, place: d1}", "d1"),
        ("{move: away, place: d1}", "a1"),
    ],
)
def test_a_line_may_say_where_to_move(line, space):
    drawing = "[rogue] [] [goblin-A] [fighter] | [cleric]"
    game = fight(drawing, goblin=f"actions: {line}", first="enemies", damage={"rogue": 1, "cleric": 9})
    assert game.space("goblin-A") == space


def test_an_enemy_pays_for_slow_ground_and_waits_if_it_cannot():
    game = fight("[goblin-A] [~water] [~water] [fighter]", first="enemies")
    assert game.space("goblin-A") == "b1"


def test_an_enemy_keeps_attacking_the_hero_it_chose():
    game = fight("[goblin-A fighter rogue]", first="enemies").choose("attack rogue")
    assert game.targets_of("goblin-A") == ["rogue"] * 3


def test_an_enemy_turns_to_another_hero_when_its_victim_falls():
    game = fight("[goblin-A fighter rogue]", first="enemies", damage={"rogue": 9})
    game.choose("attack rogue", roll="3")
    assert game.targets_of("goblin-A") == ["rogue", "fighter", "fighter"]


def test_an_enemy_turns_to_another_hero_when_its_victim_is_out_of_reach():
    game = fight(
        "[goblin-A fighter rogue] []", goblin="skulls: {name: Shove, do: {push: 1}}", first="enemies"
    )
    game.choose("attack rogue", roll="skull")
    assert game.targets_of("goblin-A") == ["rogue", "fighter", "fighter"]


def test_an_enemy_has_dice_for_its_first_second_and_third_attack():
    game = fight("[goblin-A fighter]", goblin="attack: {dice: [6, 4, 1], damage: 1}", first="enemies")
    assert game.next_turn_of("fighter").dice_rolled == [6, 4, 1] * 2


def test_an_enemy_hits_on_successes_equal_to_the_heros_defense():
    game = fight("[goblin-A fighter]", first="enemies", roll="2 / 2 1 / star skull")
    assert [attack.hit for attack in game.happened("attack-resolved")] == [False, True, False]
    assert game.damage("fighter") == 2


def test_skulls_buy_as_many_abilities_as_they_can_from_the_top():
    game = fight("[goblin-A fighter]", goblin=ACID_AND_BITE, first="enemies", roll="skull skull skull")
    assert skulls_used(game) == ["Spray", "Rend"]


def test_a_skull_ability_that_cannot_be_paid_for_is_skipped():
    game = fight("[goblin-A fighter]", goblin=ACID_AND_BITE, first="enemies", roll="skull")
    assert skulls_used(game) == ["Rend"]


def test_each_skull_ability_happens_once_a_turn():
    spit = "skulls: {name: Spit, do: {damage: 1}}"
    game = fight("[goblin-A fighter]", goblin=spit, first="enemies", roll="skull skull / skull / skull")
    assert game.damage("fighter") == 1
    assert game.choose("end-turn", roll="skull").damage("fighter") == 2


def test_a_skull_ability_that_needs_a_hit_is_not_used_up_by_a_miss():
    trip = "skulls: {name: Trip, on_hit: true, do: {lose_actions: 1}}"
    game = fight("[goblin-A fighter]", goblin=trip, first="enemies", roll="skull / 3 skull")
    kinds = [event.type for event in game.log if event.type in ("attack-resolved", "skulls-spent")]
    assert kinds == ["attack-resolved", "attack-resolved", "skulls-spent", "attack-resolved"]


def test_an_enemys_specials_answer_its_own_rolls():
    specials = """
    specials:
      - {name: Dogged, triggers: {when: falls-short, do: {add_successes: 1}}}
      - {name: Savage, triggers: {when: hits, do: {add_damage: 1}}}
    """
    assert fight("[goblin-A fighter]", goblin=specials, first="enemies", roll="2").damage("fighter") == 3


class TestTheBooksWorkedExamples:
    def test_the_skeletons_turn(self):
        drawing = """
            [cleric]        #
            [skeleton-A]    []
            [rogue fighter] #
        """
        game = fight(drawing, "enemies: {skeleton: {}}", first="enemies")
        assert sorted(game.options) == ["move a1", "move a3"]
        game.choose("move a3")
        assert game.options == ["attack rogue", "attack fighter"]
        game.choose("attack fighter")
        assert game.targets_of("skeleton-A") == ["fighter", "fighter"]

        game.choose("end-turn", "end-turn", "end-turn")
        assert game.options == ["attack rogue", "attack fighter"]

    @pytest.mark.parametrize(("order", "damage"), [("first skulls", 2), ("first damage", 3)])
    def test_the_zombies_timing(self, order, damage):
        book = "enemies: {zombie: {skulls: {name: Fester, do: {if: {damaged: target}, then: {damage: 1}}}}}"
        game = fight("[zombie-A fighter]", book, first="enemies", roll="3 skull")
        assert game.choose(order).damage("fighter") == damage

    def test_two_skulls_buy_only_the_first_ability(self):
        game = fight("[goblin-A fighter]", goblin=ACID_AND_BITE, first="enemies", roll="skull skull")
        assert skulls_used(game) == ["Spray"]
