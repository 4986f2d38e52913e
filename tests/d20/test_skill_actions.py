from dataclasses import replace

import pytest

from game.d20.cards import Action, Skill
from game.d20.sums import total
from tests.d20.example import box, explore, fight, hero, monster

MEDIC = hero(items=["healers-tools"], ranks={"medicine": 1})
DYING = {"damage": {"R": 20}, "conditions": {"R": {"dying": 2, "unconscious": 0}}}


@pytest.mark.parametrize(
    ("face", "theirs", "ours"),
    [(20, "restrained", None), (12, "grabbed", None), (11, None, None), (2, None, "prone")],
)
def test_grapple_is_against_fortitude_dc(face, theirs, ours):
    game = fight("Fg", {}, {"g": monster(fortitude=2)}).choose("play grapple g-A", roll=[face])
    assert [next(iter(game.conditions(each)), None) for each in ("g-A", "F")] == [theirs, ours]


def test_a_grab_ends_when_the_grabber_moves_or_its_next_turn_is_over():
    held = fight(".Fg", {"F": hero(athletics=9)}).choose("play grapple g-A", roll=[5])
    assert "grabbed" in held.choose("end-turn").conditions("g-A")
    assert "grabbed" not in held.choose("end-turn").conditions("g-A")
    assert not fight(".Fg").choose("play grapple g-A", "play step", "to 0,0", roll=[15]).conditions("g-A")


def test_escape_takes_the_best_of_fist_acrobatics_and_athletics_against_athletics_dc():
    grabber = monster(skills={"athletics": 8}, actions=[{"use": "grapple", "once": "combat"}])
    game = fight(".Fg", {"F": hero(acrobatics=9)}, {"g": grabber}, order=["g-A"], roll=[5])
    assert "play stride" not in game.options
    game.choose("play escape", roll=[9])
    assert (total(game.rolls[-1].parts), total(game.rolls[-1].against), game.conditions("F")) == (9, 18, {})


@pytest.mark.parametrize(("face", "hands"), [(4, ()), (5, ("dagger",))])
def test_the_grabbed_fumble_unless_they_pass_a_flat_check(face, hands):
    game = fight("Fg", {"F": hero(items=["dagger"])}, conditions={"F": ["grabbed"]}).choose(
        "draw dagger", roll=[face]
    )
    assert (game.table.state.heroes["F"].hands, game.table.turn.actions) == (hands, 2)


def test_the_restrained_can_do_nothing_with_their_hands_but_escape():
    game = fight("Fg", {"F": hero(items=["dagger"])}, conditions={"F": ["restrained"]})
    assert "play escape" in game.options
    assert {"play strike fist g-A", "draw dagger", "play trip g-A"}.isdisjoint(game.options)


@pytest.mark.parametrize(("face", "x"), [(10, 2), (20, 3)])
def test_a_shove_pushes_five_feet_or_ten_and_can_be_followed(face, x):
    game = fight("Fg...").choose("play shove g-A", f"to {x - 1},0", roll=[face])
    assert (game.table.square_of("g-A"), game.table.square_of("F")) == ((x, 0), (x - 1, 0))


def test_a_shove_needs_a_free_hand_or_a_weapon_made_for_it_which_can_be_let_go():
    assert "play shove g-A" not in fight("Fg.", {"F": hero(hands=["greatsword"])}).options
    game = fight("Fg.", {"F": hero(hands=["maul"])}).choose("play shove g-A", "mode 2", roll=[1])
    assert (game.table.state.heroes["F"].hands, game.conditions("F")) == ((), {})


def test_a_foe_can_be_shoved_into_a_pit():
    game = fight("FgO").choose("play shove g-A", roll=[10, 6])
    assert game.damage("g-A") == 10


@pytest.mark.parametrize(("roll", "fallen", "hurt"), [([20, 4], "g-A", 4), ([10], "g-A", 0), ([1], "F", 0)])
def test_trip(roll, fallen, hurt):
    game = fight("Fg").choose("play trip g-A", roll=roll)
    assert (game.conditions(fallen), game.damage("g-A")) == ({"prone": 0}, hurt)


def test_a_feint_opens_one_melee_attack_and_needs_training():
    assert "play feint g-A" not in fight("Fg").options
    game = fight("Fg", {"F": hero(ranks={"deception": 1})})
    game.choose("play feint g-A", "play strike fist g-A", "play strike fist g-A")
    assert [total(roll.against) for roll in game.rolls[1:]] == [13, 15]


@pytest.mark.parametrize(("face", "value"), [(20, 2), (10, 1), (9, None)])
def test_demoralize_frightens_and_cannot_be_tried_twice(face, value):
    game = fight("F..g").choose("play demoralize g-A", roll=[face])
    assert game.conditions("g-A").get("frightened") == value
    assert "play demoralize g-A" not in game.options


def test_an_animal_does_not_follow_a_threat_and_the_mindless_ignore_it():
    game = fight("F..g", {}, {"g": monster(traits="animal")}).choose("play demoralize g-A")
    assert total(game.rolls[-1].parts) == -4
    game = fight("F..g", {}, {"g": monster(immune="mental")}).choose("play demoralize g-A")
    assert not game.conditions("g-A")


def test_recalling_knowledge_shows_a_monsters_weaknesses():
    game = fight("F..g", {"F": hero(religion=5)}, {"g": monster(lore="religion", weaknesses={"fire": 5})})
    assert not game.table.view().enemies[0].specials
    game.choose("play recall-knowledge g-A", roll=[10])
    assert game.table.view().enemies[0].specials == ("Weakness 5 to fire damage.",)
    assert not game.rolls


@pytest.mark.parametrize(
    ("face", "after"), [(20, {"unconscious": 0, "wounded": 1}), (2, {"unconscious": 0, "dying": 3})]
)
def test_stabilize_is_at_dc_20_plus_dying(face, after):
    game = fight("FR.g", {"F": MEDIC}, **DYING).choose("play stabilize R", roll=[face])
    assert (total(game.rolls[-1].against), game.conditions("R")) == (22, after)


def test_first_aid_needs_healers_tools():
    assert "play stabilize R" not in fight("FR.g", **DYING).options


def _bleeding():
    cut = {
        "name": "Cut",
        "actions": 1,
        "target": {"creature": "foe"},
        "do": {"damage": "1d6", "type": "bleed", "persistent": True},
    }
    cutter = monster(abilities={"cut": cut}, actions=[{"use": "cut", "once": "combat"}])
    return fight("Fg", {"F": MEDIC}, {"g": cutter}, order=["g-A"])


def test_persistent_damage_comes_as_each_turn_ends_until_a_flat_15():
    game = _bleeding()
    assert game.damage("F") == 0
    assert game.choose("end-turn", roll=[3, 14]).damage("F") == 3
    assert game.choose("end-turn", roll=[2, 15]).damage("F") == 5
    assert not game.conditions("F")


def test_stanching_gives_a_flat_check_at_once_and_smothering_makes_it_easier():
    assert not _bleeding().choose("play stanch-bleeding F", roll=[15, 15]).conditions("F")
    assert not _bleeding().choose("play smother F", "end-turn", roll=[1, 10]).conditions("F")


@pytest.mark.parametrize(("face", "bonus"), [(20, 9), (13, 8), (12, 7), (3, 6)])
def test_helping_is_a_reaction_at_dc_20(face, bonus):
    game = fight("RFg").choose("play help F", "end-turn", "play strike fist g-A")
    game.choose("react helping", roll=[face])
    assert total(game.rolls[-1].parts) == bonus


@pytest.mark.parametrize(("roll", "left"), [([20, 4, 4, 4, 4], 0), ([15, 8, 8], 0), ([14], 16), ([5, 3], 19)])
def test_treat_wounds_heals_2d8_or_4d8_once_an_hour(roll, left):
    game = explore("FR", {"F": MEDIC}, damage={"R": 16}, conditions={"R": {"wounded": 1}})
    game.choose("spend-time", "play treat-wounds R by F", roll=roll)
    assert (game.damage("R"), "wounded" in game.conditions("R")) == (left, bool(left))
    offered = [
        game.choose("pass-all", "spend-time").options.count("play treat-wounds R by F") for _ in range(6)
    ]
    assert offered == [0, 0, 0, 0, 0, bool(left)]


def test_treating_for_the_whole_hour_doubles_it_and_an_expert_can_try_for_ten_more():
    surgeon = hero(items=["healers-tools"], ranks={"medicine": 2})
    game = explore("FR", {"F": surgeon, "R": hero(hp=40)}, damage={"R": 39})
    game.choose("spend-time", "play treat-wounds R by F", "mode 2", "go-on", roll=[20, 1, 1, 1, 1])
    assert (game.damage("R"), game.table.state.time) == (39 - 2 * 14, 6)


@pytest.mark.parametrize(("rank", "face", "left"), [(0, 14, 14), (1, 14, 9), (2, 14, 4), (1, 20, 0)])
def test_repair_goes_by_rank(rank, face, left):
    game = explore("F", {"F": hero(hands=["shield"], items=["repair-kit"], ranks={"crafting": rank})})
    game.amend(lambda state: state.heroes.update(F=replace(state.heroes["F"], shield_damage=19)))
    game.choose("spend-time", "play repair F by F", roll=[face])
    assert game.table.state.heroes["F"].shield_damage == left


def _lock(action, check="thievery", **more):
    roll = {"check": check, "action": action, "dc": 15, "success": "open", "failure": "shut", **more}
    return {"lock": {"name": "Lock", "at": "spot-1", "text": "Shut.", "free": True, "roll": roll}}


def test_a_challenge_needs_its_actions_training_and_tools():
    party = {
        "F": hero(items=["thieves-tools"]),
        "R": hero(ranks={"thievery": 1}),
        "T": hero(items=["thieves-tools"], ranks={"thievery": 1}),
    }
    game = explore("FRT1", party, challenges=_lock("pick-a-lock"), entries=["open", "shut"])
    assert [each for each in game.options if each.startswith("attempt")] == ["attempt lock T"]
    assert {each.reason for each in game.decision.blocked} == {
        "Needs training in Thievery.",
        "Needs Thieves’ Tools.",
    }


@pytest.mark.parametrize(("face", "entry"), [(20, "open"), (15, "open"), (14, "shut"), (5, "jammed")])
def test_each_degree_leads_to_its_entry(face, entry):
    game = explore(
        "F1", challenges=_lock("steal", critical_failure="jammed"), entries=["open", "shut", "jammed"]
    )
    assert game.choose("attempt lock F", roll=[face]).table.page.title == entry


@pytest.mark.parametrize("picks", ["replacement-picks", "infiltrator-picks"])
def test_a_critical_failure_breaks_the_picks_until_they_are_replaced(picks):
    burglar = {"F": hero(items=["thieves-tools", picks], ranks={"thievery": 1})}
    game = explore("F1", burglar, challenges=_lock("pick-a-lock"), entries=["open", "shut"])
    assert "attempt lock F" not in game.choose("attempt lock F", "continue", roll=[5]).options
    assert "attempt lock F" in game.choose(f"play {picks} by F").options
    assert game.table.state.heroes["F"].count(picks) == 0


def test_a_secret_check_shows_no_number():
    game = explore("F1", challenges=_lock("lie", "deception"), entries=["open", "shut"]).choose(
        "attempt lock F", roll=[17]
    )
    assert "17" not in game.said


def test_the_rulebooks_skills_and_their_actions_are_all_there():
    shelf = box().shelves["tactical"]
    assert len(shelf.deck(Skill)) == 17
    assert sum(bool(action.skill) for action in shelf.deck(Action).values()) == 34
