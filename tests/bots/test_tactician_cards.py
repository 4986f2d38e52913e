"""Each kind of card, in a position where its use is plain and one where it is a waste.

The cards are made up here, so the tactician can know them only by their effects. A plain hero has 10 Hit
Points, and a goblin deals 2 damage with 4, 3 and 2 dice.
"""

import pytest

from game.bots.tactician.player import Tactician
from tests.bots.playing import moves, rest_of_turn
from tests.quest.example import Example, explore, fight

OGRE = "{hp: 20, attack: {dice: [7, 6, 5], damage: 3}}"
HUNTER = "{hp: 20, attack: {dice: [7, 6, 5], damage: 3}, actions: [{attack: weakest}, {move: toward}]}"
STINGER = "actions: {use: Sting, once: turn, target: {one: hero, range: 0}, do: {damage: 2}}"
STATUSES = """
statuses:
  banner: {always: {attack_dice: 2, to: {each: ally, range: 0}}}
"""


def card(do, target=None):
    return f"{{actions: 1, limit: combat, do: {do}{f', target: {target}' if target else ''}}}"


def choice(game):
    return Tactician(0).choose(game).id


def plays_it(drawing, trick, book="", goblin=OGRE, **more):
    """Whether the first hero uses the trick in the first turn."""
    game = fight(drawing, book, trick=trick, goblin=goblin, **more)
    return any(each.startswith("play trick") for each in rest_of_turn(game, Tactician(0)))


@pytest.mark.parametrize(("damage", "mode"), [({"fighter": 9}, "mode 1"), ({"fighter": 1}, "mode 2")])
def test_it_picks_the_mode_that_the_moment_needs(damage, mode):
    modes = "{choose: [{name: Mend, do: {heal: 6}}, {name: Strike, do: {damage: 3, to: {one: enemy}}}]}"
    game = fight("[fighter goblin-A]", trick=card(modes), goblin="{hp: 20}", damage=damage)
    assert choice(game.choose("play trick")) == mode


def test_it_sets_alight_the_enemy_that_will_burn_longest():
    trick = card("{status: burning}", "{one: enemy}")
    game = fight(
        "[fighter] [] [] [] [goblin-A goblin-B]", trick=trick, goblin=OGRE, damage={"goblin-A": 19}, level=7
    )
    values = Tactician(0).values(game)
    assert values["play trick goblin-B"] > max(values["play trick goblin-A"], values["end-turn"])


@pytest.mark.parametrize(("damage", "played"), [(7, True), (0, False)])
def test_it_takes_a_healing_status_only_when_hurt(damage, played):
    assert plays_it("[fighter dummy-A]", card("{status: mending}"), damage={"fighter": damage}) == played


@pytest.mark.parametrize(
    ("drawing", "played"), [("[fighter goblin-A]", True), ("[ranger] [] [dummy-A]", False)]
)
def test_it_raises_a_shield_only_against_a_blow_that_is_coming(drawing, played):
    assert plays_it(drawing, card("{give: {shield: 4}, until: your-next-turn}")) == played


@pytest.mark.parametrize(("hurt", "played"), [("rogue", True), ("fighter", False)])
def test_it_taunts_to_draw_an_enemy_off_a_weak_friend(hurt, played):
    taunt = card("{give: {taunt: true}, until: your-next-turn}")
    assert plays_it("[fighter rogue goblin-A]", taunt, goblin=HUNTER, damage={hurt: 6}) == played


@pytest.mark.parametrize(("hurt", "played"), [("fighter", True), ("rogue", False)])
def test_it_hides_when_it_is_the_one_hunted(hurt, played):
    hide = card("{give: {hidden: true}, until: your-next-turn}")
    assert plays_it("[fighter rogue goblin-A]", hide, goblin=HUNTER, damage={hurt: 6}) == played


@pytest.mark.parametrize(("reach", "played"), [(0, True), (2, False)])
def test_it_roots_an_enemy_that_must_walk_but_not_an_archer(reach, played):
    goblin = HUNTER.replace("attack: weakest", f"attack: any, range: {reach}")
    root = card("{give: {rooted: true}, until: your-next-turn}", "{one: enemy}")
    assert plays_it("[ranger] [goblin-A]", root, goblin=goblin) == played


@pytest.mark.parametrize(
    ("drawing", "played"), [("[fighter rogue cleric dummy-A]", True), ("[fighter dummy-A]", False)]
)
def test_it_raises_an_aura_only_among_friends(drawing, played):
    assert plays_it(drawing, card("{status: banner}"), STATUSES) == played


def test_it_stands_where_its_aura_helps():
    guard = "{always: {defense: 3, to: {each: ally, range: 0}}}"
    game = fight("[fighter] [dummy-B]\n[rogue goblin-A] #", trick=guard, goblin=HUNTER, damage={"rogue": 4})
    assert choice(game) == "move a2"


def test_it_pushes_an_enemy_into_lava():
    game = fight("[] [fighter goblin-A] [~lava]", trick=card("{push: 1}", "{one: enemy}"), goblin=OGRE)
    assert choice(game.choose("play trick goblin-A")) == "move c1"


def test_it_pulls_in_an_enemy_that_it_could_not_reach():
    assert plays_it(
        "[fighter] [~water] [~water] [dummy-A]", card("{pull: 3}", "{one: enemy}"), damage={"dummy-A": 18}
    )


def test_it_takes_actions_from_the_enemy_that_would_use_them():
    game = fight("[fighter goblin-A dummy-B]", trick=card("{lose_actions: 3}", "{one: enemy}"), goblin=OGRE)
    assert "play trick goblin-A" in rest_of_turn(game, Tactician(0))


@pytest.mark.parametrize(("place", "answer"), [("first", "use trick"), ("last", "decline")])
def test_it_changes_initiative_only_to_act_sooner(place, answer):
    whom = "you" if place == "first" else "party"
    trick = f"{{limit: combat, triggers: {{when: combat-starts, do: {{initiative: {place}, to: {whom}}}}}}}"
    game = fight(
        "[fighter goblin-A]", trick=trick, goblin=OGRE, first="enemies" if place == "first" else None
    )
    assert choice(game) == answer


@pytest.mark.parametrize(("token", "space"), [("fire", "c1"), ("debris", "a1")])
def test_it_puts_fire_under_enemies_and_cover_round_friends(token, space):
    archer = "{hp: 20, attack: {dice: [5, 4, 3], damage: 3}, actions: {attack: any, range: 2}}"
    game = fight(
        "[fighter] [] [goblin-A]", trick=card(f"{{place_token: {token}}}", "{one: space}"), goblin=archer
    )
    assert choice(game.choose("play trick")) == f"choose {space}"


def test_it_does_not_end_its_turn_in_lava():
    game = fight("[] [ranger ~lava] [dummy-A]")
    rest_of_turn(game, Tactician(0))
    assert game.damage("ranger") == 0


@pytest.mark.parametrize(("damage", "answer"), [(8, "use trick"), (0, "decline")])
def test_it_keeps_a_rare_reaction_for_a_blow_that_matters(damage, answer):
    trick = "{limit: adventure, triggers: {when: hurt, do: {prevent: 1}}}"
    game = fight(
        "[fighter goblin-A]", trick=trick, first="enemies", goblin=STINGER, damage={"fighter": damage}
    )
    assert choice(game) == answer


@pytest.mark.parametrize(("damage", "drunk"), [(8, True), (1, False)])
def test_it_keeps_a_potion_until_it_is_needed(damage, drunk):
    game = fight(
        "[fighter goblin-A]", holding={"fighter": "potion"}, goblin="{hp: 20}", damage={"fighter": damage}
    )
    assert ("play potion" in rest_of_turn(game, Tactician(0))) == drunk


def test_it_gets_up_again_if_it_can():
    trick = "{limit: adventure, triggers: {when: falls, do: {heal: 5}}}"
    game = fight(
        "[fighter goblin-A] [] [rogue]", trick=trick, first="enemies", goblin=STINGER, damage={"fighter": 9}
    )
    assert choice(game) == "use trick"


def test_it_readies_a_strong_card_and_plays_it_again():
    book = "items: {bomb: {actions: 1, limit: combat, target: {one: enemy}, do: {damage: 6}}}"
    game = fight("[fighter dummy-A]", book, trick=card("{ready: card}"), holding={"fighter": "bomb"})
    assert rest_of_turn(game, Tactician(0))[:3] == ["play bomb dummy-A", "play trick", "play bomb dummy-A"]


def test_it_ends_a_penalty_that_would_last():
    book = "combat: {setup: {give: {attack_dice: -3}, to: party}}"
    assert plays_it("[fighter dummy-A]", card("{cleanse: penalties}"), book)


def test_it_switches_to_a_bow_for_an_enemy_that_it_cannot_walk_to():
    game = fight(
        "[fighter] [] [dummy-A]",
        "combat: {setup: {give: {rooted: true}, to: party}}",
        holding={"fighter": "axe bow"},
    )
    assert rest_of_turn(game, Tactician(0))[:2] == ["equip bow", "play bow dummy-A"]


def test_before_setting_out_it_wears_its_best_armor_and_hands_on_the_spare():
    game = Example("[fighter rogue]", holding={"fighter": "mail plate"})
    list(moves(game, Tactician(0)))
    assert {hero.armor for hero in game.state.heroes.values()} == {"plate", "mail"}


def test_it_plays_a_card_that_helps_a_roll_before_the_roll():
    book = "challenges: {door: {roll: {skill: athletics, results: {0: stuck, 8: open}}}}"
    trick = "{time: true, always: {skill_dice: -2}, do: {give: {skill_dice: 5}, to: party, until: time}}"
    game = explore("[cleric fighter]", book, trick=trick).choose("spend-time")
    assert choice(game) == "play trick"


def test_it_kills_the_healer_before_an_equal_that_only_fights():
    mend = "{use: Mend, once: turn, do: {heal: 4, to: {one: ally}}}"
    book = f"enemies: {{nurse: {{actions: [{mend}, {{attack: any}}]}}}}"
    assert choice(fight("[fighter goblin-A nurse-B]", book)) == "play sword nurse-B"


def test_it_does_not_shrink_from_starting_a_fiercer_phase():
    goblin = "{hp: 20, phases: {name: Rage, at_damage: 1, attack: {dice: [9, 9, 9], damage: 9}}}"
    assert choice(fight("[fighter goblin-A]", goblin=goblin)) == "play sword goblin-A"
