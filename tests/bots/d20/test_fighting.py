"""Small positions in which one move is plainly right."""

from dataclasses import replace

from game.bots.d20 import midway
from game.bots.d20.field import Field
from game.bots.d20.memory import Memory
from game.core.decisions import Band, Decision, Odds, Option
from game.d20 import holding, openings
from game.d20.parts import Turns
from game.d20.state import Status
from tests.bots.d20.positions import BRUTE, SWORD, choice, turn, until
from tests.d20.example import Example, fight, hero, monster

CLERIC = hero(spells=["heal", "heal"])
WIZARD = hero(spells=["ray-of-frost", "burning-hands", "magic-missile"], ac=15, attack=2, damage=0)
PIT = {"name": "Pit", "at": "spot-1", "dc": 30, "sprung": {"damage": "2d6"}}


def test_it_finishes_the_foe_that_is_nearly_down():
    assert choice(fight("gFg", {"F": SWORD}, damage={"g-B": 46})) == "play strike longsword g-B"


def test_it_goes_for_the_foe_that_hits_hardest():
    bite = {"bite": {"name": "bite", "bonus": 12, "damage": "2d8+4", "type": "piercing"}}
    assert choice(fight("gFw", {"F": SWORD}, {"w": monster(strikes=bite)})) == "play strike longsword w-B"


def test_a_rogue_moves_to_flank_before_striking():
    game = fight(".R.\nFg.\n...", {"R": hero(hands=["shortsword"], cards=["sneak-attack"]), "F": SWORD})
    until(game, lambda: game.rolls)
    assert openings.flanks(game.table, "R", "g-A")


def test_it_raises_a_shield_sooner_than_swing_at_minus_ten():
    game = fight("Fg", {"F": hero(hands=["longsword", "shield"])}, {"g": monster(ac=18, will=20)})
    assert turn(game) == ["play strike longsword g-A"] * 2 + ["play raise-a-shield"]


def test_it_takes_an_attack_of_opportunity():
    coward = {"g": monster(actions=[{"move": "away"}])}
    game = fight(
        "Fg.....", {"F": hero(hands=["longsword"], cards=["attack-of-opportunity"])}, coward, order=["g-A"]
    )
    assert choice(game) == "react attack-of-opportunity"


def test_it_heals_a_dying_friend_before_it_fights():
    down = {"F": {"dying": 2, "unconscious": 0}}
    game = fight("gC...F", {"C": CLERIC}, damage={"F": 20}, conditions=down)
    assert "play heal 2 F" in turn(game)


def test_it_keeps_a_healing_spell_for_more_than_a_scratch():
    assert not any("heal" in answer for answer in turn(fight("gCF", {"C": CLERIC}, damage={"F": 3})))


def test_it_frees_a_hand_to_give_a_dying_friend_a_potion():
    laden = hero(hands=["longsword", "shield"], items=["lesser-healing-potion"])
    game = fight(
        "FR......g", {"F": laden}, damage={"R": 20}, conditions={"R": {"dying": 3, "unconscious": 0}}
    )
    assert turn(game)[:2] == ["drop shield", "play lesser-healing-potion R"]


def test_it_stands_and_picks_up_its_sword():
    game = fight("Fg", {"F": hero(hands=["greatsword"])}, conditions={"F": ["prone"]})
    game.amend(
        lambda state: holding.drop(
            type(game.table)(game.table.box, state, game.table.rules), "F", "greatsword", (0, 0)
        )
    )
    assert {"play stand", "pick-up greatsword"} < set(turn(game))


def test_it_reloads_to_shoot_again():
    game = fight(
        "F.........g", {"F": hero(hands=["crossbow"], items=["bolts"] * 5)}, {"g": monster(speed=0, will=20)}
    )
    assert turn(game)[:2] == ["play strike crossbow g-A", "reload crossbow"]


def test_it_burns_a_crowd_and_not_its_friend():
    game = fight("F.W.g\n...gg\n...g.", {"W": WIZARD}, {"g": monster(hp=8)}, order=["W"])
    until(game, lambda: "fills" in game.said, most=5)
    assert sum("Reflex" in roll.purpose for roll in game.rolls) >= 3
    assert not game.damage("F")


def test_it_spends_no_slot_on_a_foe_that_a_cantrip_would_fell():
    game = fight("W....g", {"W": WIZARD}, {"g": monster(hp=3, ac=10)})
    until(game, lambda: (game.rolls and game.rolls[-1].is_attack) or not game.table.in_combat)
    assert not game.table.state.heroes["W"].cast


def test_it_steps_out_of_a_watchful_foes_reach_before_it_shoots():
    guard = {"g": monster(knows=["attack-of-opportunity"])}
    archer = hero(hands=["shortbow"], items=["arrows"] * 5, damage=0, hp=12)
    game = fight("...Fg", {"F": archer}, guard)
    answers = until(game, lambda: any(roll.is_attack for roll in game.rolls))
    assert answers[-3] == "play step"
    assert answers[-1] == "play strike shortbow g-A"


def test_it_walks_round_a_trap_that_it_knows_of():
    game = fight("......\nF.1..g\n......", {"F": SWORD}, secrets={"pit": PIT})
    game.amend(lambda state: setattr(state, "found", ("here pit",)))
    until(game, lambda: game.table.feet("F", "g-A") == 5)
    assert not game.damage("F")


def test_it_swims_when_there_is_no_other_way():
    game = fight("F.~~~..g", {"F": SWORD})
    assert "play swim" in until(game, lambda: game.table.feet("F", "g-A") == 5, most=30)


def test_it_seeks_a_foe_that_it_has_lost():
    game = fight("F..%g", {"F": SWORD})
    game.amend(
        lambda state: setattr(
            state, "statuses", (Status("g-A", "hidden", 2, against="F", timer="g-A", turns=9),)
        )
    )
    assert choice(game) == "play seek"


def test_it_goes_to_a_combat_challenge_that_it_is_good_at():
    roll = {"check": "athletics", "dc": 10, "success": "done", "failure": "done"}
    lever = {"name": "Lever", "at": "spot-1", "text": "Stiff.", "actions": 1, "roll": roll}
    game = fight("1..F........g", {"F": hero(athletics=9)}, challenges={"lever": lever}, entries=["done"])
    assert until(game, lambda: game.decision.kind == "read", most=4)[-1] == "attempt lever F"


def test_it_stops_using_what_a_foe_has_shrugged_off():
    mage = hero(spells=["ray-of-frost", "acid-splash"], attack=-5, damage=0, spell_attack=12)
    game = fight("W....g", {"W": mage}, {"g": monster(immune=["cold"], speed=0, hp=200)})
    answers = until(game, lambda: game.table.combat.round > 3)
    assert answers.count("play ray-of-frost g-A") == 1
    assert answers.count("play acid-splash g-A") == 2


class StandardAndMove(Turns):
    actions = 2

    def penalty(self, attacks, agile):
        return ()

    def hindrance(self, turn, traits, cost):
        return (
            "Only one." if "move" not in traits and any("move" not in each for each in turn.taken) else None
        )


def test_under_other_turns_it_moves_to_flank_since_it_cannot_strike_twice():
    table = fight(".R.\nFg.\n...", {"R": SWORD, "F": SWORD}).table
    table.rules, table.turn.actions = replace(table.rules, turns=StandardAndMove()), 2
    game = Example(table)
    until(game, lambda: game.rolls)
    assert openings.flanks(game.table, "R", "g-A")


def test_of_several_defenses_it_takes_the_one_that_is_hit_least():
    def defense(name, hit):
        bands = (Band("hit", "", hit), Band("blocked", "", 0), Band("unhurt", "", 1 - hit))
        return Option(name, name, "defend", chances=Odds(1, bands, ""))

    asked = Decision("react", "F", "", [defense("block", 0.4), defense("dodge", 0.3), defense("parry", 0.5)])
    values = midway.reactions(Field(fight("Fg").table, Memory()), asked)
    assert sorted(values, key=values.get) == ["parry", "block", "dodge"]


def test_the_brawler_draws_walks_up_and_strikes():
    game = fight("F...g", {"F": hero(items=["dagger", "longsword", "shield"])}, {"g": BRUTE})
    assert turn(game, "brawler") == ["draw longsword", "play stride", "to 3,0", "play strike longsword g-A"]


def test_the_brawler_keeps_its_reaction_and_its_spells():
    coward = {"g": monster(actions=[{"move": "away"}])}
    eager = hero(hands=["longsword"], cards=["attack-of-opportunity"], spells=["magic-missile"])
    assert choice(fight("Fg.....", {"F": eager}, coward, order=["g-A"]), "brawler") == "decline"
    assert turn(fight("Fg", {"F": eager}), "brawler") == ["play strike longsword g-A"] * 3
