import pytest

from game.d20 import checks, senses
from game.d20.sums import total
from tests.d20.casting import FAILURE, SUCCESS, caster, covers, next_round, offered
from tests.d20.example import hero, monster


def hexer(spell, **line):
    """It casts once, at DC 17, before the heroes move."""
    card = monster(spells=[spell], actions=[{"use": spell, "once": "combat", **line}])
    return {"monsters": {"g": card}, "order": ["g-A"]}


@covers("acid-arrow")
def test_a_critical_acid_arrow_doubles_3d8_but_not_the_persistent_1d6():
    game = caster("acid-arrow").choose("play acid-arrow g-A", roll=[18, 1, 2, 3])
    assert game.damage("g-A") == 12
    assert next_round(game, roll=[5]).damage("g-A") == 17


@covers("dispel-magic")
@pytest.mark.parametrize(
    ("spell", "face", "ends"),
    [("fleet-step", 9, True), ("fleet-step", 1, False), ("enlarge", 9, False), ("enlarge", 10, True)],
)
def test_dispel_magic_ends_a_first_level_spell_even_on_a_failure(spell, face, ends):
    game = caster("dispel-magic", drawing="W..g.\n.....", **hexer(spell))
    assert bool(game.choose("play dispel-magic g-A", roll=[face]).conditions("g-A")) != ends


def test_dispelling_is_no_attack():
    game = caster("dispel-magic", drawing="Wg", **hexer("fleet-step"))
    game.choose("play strike fist g-A", "play dispel-magic g-A")
    assert total(game.rolls[-1].parts) == 7


def test_a_creature_that_a_spell_knocked_down_is_not_under_a_spell():
    game = caster("gust-of-wind", "dispel-magic").choose("play gust-of-wind", roll=[FAILURE])
    game.table.state.turn.actions = 3
    assert not offered(game.choose("play step", "to 1,0"), "dispel-magic")


@covers("enlarge")
def test_enlarge_gives_size_reach_and_2_damage_for_1_ac():
    game = caster("enlarge", drawing="W..F.g\n......", others={"F": hero(hands=["longsword"])})
    game.choose("play enlarge F", "end-turn").choose("play strike longsword g-A", roll=[10, 3])
    assert (game.table.size("F"), total(checks.difficulty(game.table, "F", "ac"))) == (2, 17)
    assert game.damage("g-A") == 3 + 4 + 2


def test_an_enlarged_hero_grows_into_whatever_room_there_is():
    game = caster("enlarge", drawing="W..Fg\n#....")
    assert offered(game, "enlarge") == ["play enlarge F"]
    assert game.choose("play enlarge F").table.square_of("F") == (2, 0)


@covers("flaming-sphere")
def test_a_flaming_sphere_burns_once_a_round_for_as_long_as_it_is_sustained():
    game = caster("flaming-sphere", drawing="W.g.g").choose(
        "play flaming-sphere", "aim 2,0", roll=[FAILURE, 1, 2, 3]
    )
    assert (game.damage("g-A"), offered(game, "rolling-flame")) == (6, [])
    next_round(game).choose("play rolling-flame", "aim 4,0", roll=[SUCCESS, 6, 6, 6])
    assert (game.damage("g-B"), offered(game, "rolling-flame")) == (9, [])
    assert offered(next_round(game), "rolling-flame")
    assert not offered(next_round(game), "rolling-flame")


@covers("invisibility")
def test_invisibility_lasts_until_a_hostile_action_is_complete():
    game = caster("invisibility", drawing="Wg").choose("play invisibility W")
    assert senses.sight(game.table, "g-A", "W").flat_dc == 11
    game.choose("play strike fist g-A")
    assert (total(game.rolls[-1].against), game.conditions("W")) == (15 - 2, {})


def test_an_attack_of_opportunity_ends_invisibility_too():
    coward = {"g": monster(actions=[{"move": "away", "once": "combat"}])}
    game = caster("invisibility", drawing="Wg...", monsters=coward, own={"cards": ["attack-of-opportunity"]})
    game.choose("play invisibility W", "end-turn", "react attack-of-opportunity")
    assert game.conditions("W") == {}


@covers("obscuring-mist")
def test_mist_conceals_both_ways_until_it_is_dismissed():
    game = caster("obscuring-mist", drawing="W.......g\n.........").choose("play obscuring-mist", "aim 8,1")
    assert [senses.sight(game.table, *pair).flat_dc for pair in (("W", "g-A"), ("g-A", "W"))] == [5, 5]
    assert senses.sight(game.choose("play mist").table, "W", "g-A").flat_dc == 0


@covers("remove-fear")
@pytest.mark.parametrize(("face", "ends"), [(9, True), (1, False)])
def test_remove_fear_ends_a_weak_spells_fear_on_anything_but_a_critical_failure(face, ends):
    game = caster("remove-fear", roll=[FAILURE], **hexer("fear")).choose(
        "play remove-fear W", roll=[face + 2 * ends]
    )
    assert (total(game.rolls[-1].against), game.table.has("W", "frightened")) == (17, not ends)


def test_remove_fear_is_against_the_intimidation_dc_of_whoever_demoralized():
    bully = monster(level=3, skills={"intimidation": 11}, actions=[{"use": "demoralize"}])
    game = caster("remove-fear", monsters={"g": bully}, order=["g-A"], roll=[5]).choose("play remove-fear W")
    assert (total(game.rolls[-1].against), game.conditions("W")["frightened"]) == (21, 1)


@covers("resist-energy")
@pytest.mark.parametrize(("chosen", "taken"), [("fire", 3), ("cold", 8)])
def test_resist_energy_takes_5_from_the_chosen_type(chosen, taken):
    brand = {"claws": {"name": "brand", "bonus": 5, "damage": "1d6+2", "type": "fire"}}
    imp = {"g": monster(strikes=brand, actions=[{"strike": "claws", "once": "combat"}])}
    game = caster("resist-energy", drawing="Wg", monsters=imp).choose(
        "play resist-energy W", f"choose {chosen}"
    )
    assert next_round(game, roll=[15, 6]).damage("W") == taken


@covers("see-invisibility")
def test_see_invisibility_leaves_the_invisible_only_concealed():
    game = caster("see-invisibility", conditions={"g-A": ["invisible"]}).choose("play see-invisibility")
    assert senses.sight(game.table, "W", "g-A").flat_dc == 5


@covers("water-walk")
def test_water_walk_lets_a_hero_stride_over_deep_water():
    game = caster("water-walk", drawing="W==..g").choose("play water-walk W", "play stride", "to 3,0")
    assert game.table.square_of("W") == (3, 0)
