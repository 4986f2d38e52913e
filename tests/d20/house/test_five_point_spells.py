"""Each five-point spell, cast by a hero whose casting attribute is 4. A d20 shows 10 unless it is told."""

import pytest

from game.d20 import bonuses, checks, harm, senses
from game.d20.cards import Spell
from game.d20.party.pages import text_of
from game.d20.sums import total
from tests.d20.example import BRAWLS, monster
from tests.d20.house.five_pointers import FIVE_POINT, builder, built, explore, fight, last

CASTING = {"wizard": "int", "druid": "wis", "bard": "cha", "paladin": "cha"}


def caster(spell, level=1):
    calling = next(key for key in CASTING if spell in builder().shelf.cards[key].spells)
    return built(calling, level=level, spells=[spell] * (calling != "paladin"), **{CASTING[calling]: 4})


def cast(spell, *, roll=(), level=1, foe=None, drawing="A..\nCg.....", at=None, **more):
    """Between fights if it must be. An area is put where it catches the foe and not the caster, if it can."""
    heroes = {"C": caster(spell, level), "A": built("rogue")}
    if builder().shelf.cards[spell].actions is None:
        game = explore("CA", heroes)
        game.choose(*["spend-time"] * (builder().shelf.cards[spell].exploring == "time"))
    else:
        foes = {"g": foe or monster(traits=["humanoid"])}
        game = fight(drawing, heroes, foes, order=["C"], **more)
    game.table.dice.extend(roll)
    game.answer(
        next(each.id for each in game.decision.options if each.card == spell and at in (None, each.figure))
    )
    while game.decision.kind not in ("turn", "explore"):
        there, here = map(game.table.state.squares.get, ("g-A", "C"))
        game.answer(
            max(game.decision.options, key=lambda each: (there in each.squares, here not in each.squares)).id
        )
    assert not game.table.dice
    return game


def defense(game, figure):
    return total(checks.difficulty(game.table, figure, "ac"))


def swing(game, stat, figure="C"):
    return checks.build(game.table, figure, stat, "", checks.fixed(10)).advantage


@pytest.mark.parametrize(("level", "dc", "bonus"), [(1, 10, 5), (3, 12, 7), (10, 18, 14)])
def test_a_spell_needs_a_roll_against_8_and_twice_its_rank(level, dc, bonus):
    failed = cast("force-armor", level=level, roll=[dc - bonus - 1])
    assert (last(failed)[1:], failed.conditions("C")) == ((bonus, dc), {})
    assert cast("force-armor", level=level, roll=[dc - bonus]).conditions("C")


def test_a_once_a_scene_spell_is_spent_only_if_it_comes_off():
    for face, left in ((1, True), (10, False)):
        game = cast("heal-wounds", roll=[face], damage={"A": 8}).choose("end-turn", "end-turn")
        assert ("play heal-wounds A" in game.options) == left


def test_a_spells_dice_are_rolled_for_each_rank():
    game = cast("energy-blast", level=5, roll=[20, 1, 8, 8, 8])
    assert (last(game)[2], game.damage("g-A")) == (8 + 4 + 6, 24 + 4)


HARM = {"energy-blast": 8 + 4, "control-weather": 6 + 4, "drain-life": 6 + 4, "telekinetic-field": 4}


@pytest.mark.parametrize("spell", HARM)
def test_a_harmful_spell_deals_half_on_a_save(spell):
    sides = builder().shelf.cards[spell].do[0].damage.sides
    drawing = "AC.g..." if spell == "telekinetic-field" else "AC.....g\n........"
    for save, share in ((13, 1), (14, 2)):
        assert cast(spell, roll=[10, save, sides], drawing=drawing).damage("g-A") == HARM[spell] // share


def test_drain_life_heals_its_caster():
    assert cast("drain-life", roll=[10, 1, 1, 3], damage={"C": 5}).damage("C") == 2


def test_a_telekinetic_field_throws_foes_down():
    game = cast("telekinetic-field")
    assert (game.table.feet("C", "g-A"), list(game.conditions("g-A"))) == (15, ["prone"])


HEALING = {"heal-wounds": 3 + 4, "soothing-song": 3, "divine-protection": 3 + 4}


@pytest.mark.parametrize("spell", HEALING)
def test_a_healing_spell(spell):
    roll, at = [10] * (spell != "divine-protection") + [3], None if spell == "soothing-song" else "A"
    assert cast(spell, roll=roll, damage={"A": 8}, at=at).damage("A") == 8 - HEALING[spell]


SUMMONS = {
    "summon-animal": "called-badger",
    "find-familiar": "familiar",
    "animate-dead": "borrowed-bones",
    "gate-fiend": "bound-imp",
}


@pytest.mark.parametrize("spell", SUMMONS)
def test_a_summoned_creature_takes_the_heroes_side(spell):
    game = cast(spell, foe=monster(ac=10))
    assert game.table.companion_ids() == [f"{SUMMONS[spell]}-1"]
    assert game.damage("C") == 2 * (spell == "gate-fiend")
    while game.table.combat.round < 2:
        game.choose("end-turn")
    assert game.damage("g-A") or "Distracted" in game.said


# What is so once the spell has been cast, on its caster unless an ally is named.
BOONS = {
    "alter-self": lambda game: swing(game, "deception") == 1,
    "animal-shape": lambda game: (defense(game, "C"), bonuses.speed(game.table, "C")) == (15, 40),
    "arcane-sight": lambda game: {"darkvision", "sees-invisible"} <= game.table.kit("C").knacks,
    "bless-allies": lambda game: bonuses.number(game.table, "A", "save") == 1,
    "bright-light": lambda game: game.table.kit("C").lights[0].bright == 40,
    "create-illusion": lambda game: game.table.has("g-A", "flat-footed"),
    "create-object": lambda game: any(game.table.holds(hero, "rope") for hero in "CA"),
    "dimensional-attunement": lambda game: harm.adjustment(game.table, "C", "slashing") == -3,
    "feather-flight": lambda game: "flies" in game.table.kit("C").knacks,
    "force-armor": lambda game: defense(game, "C") == 12 + 3,
    "inspire-competence": lambda game: swing(game, "stealth", "A") == 1,
    "inspire-courage": lambda game: swing(game, "attack", "A") == 1,
    "read-minds": lambda game: game.table.has("g-A", "flat-footed") and game.table.state.recalled,
    "resist-energy": lambda game: harm.adjustment(game.table, "C", "fire") == -5,
    "revealing-divination": lambda game: swing(game, "learning") == 1,
    "sanctify-ground": lambda game: defense(game, "A") == 14 + 1,
    "teleportation-field": lambda game: bonuses.speed(game.table, "A") == 60,
    "unseen-presence": lambda game: senses.sight(game.table, "g-A", "C") == senses.Sight.UNSEEN,
    "ward-area": lambda game: game.table.square_of("g-A") in senses.zone(game.table, "difficult"),
}


@pytest.mark.parametrize("spell", BOONS)
def test_a_spell_leaves_its_mark(spell):
    assert BOONS[spell](
        cast(spell, at="C" if spell in ("feather-flight", "resist-energy", "unseen-presence") else None)
    )


def test_a_charmed_person_does_not_attack():
    game = cast("charm-person", foe=monster(traits=["humanoid"], actions=[*BRAWLS]))
    assert not any(roll.is_attack for roll in game.choose("end-turn", "end-turn").rolls)


def test_a_force_barrier_stops_one_blow():
    game = cast("force-barrier", at="C", foe=monster(actions=[*BRAWLS]), drawing="A..Cg")
    game.choose("end-turn", "end-turn", roll=[20, 6])
    assert (game.damage("C"), game.conditions("C")) == (0, {})


def test_an_enchanted_weapon_adds_1_and_a_d4():
    game = cast("enchant-weapon", at="A", drawing="CAg").choose("end-turn")
    game.choose("play strike rapier g-A", roll=[11, 1, 4])
    assert game.damage("g-A") == 1 + 2 + 4


def test_dispel_magic_ends_a_spell():
    game = cast("force-armor", level=10)
    game.choose("end-turn", "end-turn", "play dispel-magic C", roll=[20, 20])
    assert game.conditions("C") == {}


def test_divine_might_gives_advantage_in_melee():
    game = cast("divine-might", drawing="A.Cg").choose("play strike longsword g-A", roll=[1, 13, 1])
    assert game.damage("g-A") == 1 + 1 + 1


def test_smite_evil_adds_2d6_to_one_hit():
    game = cast("smite-evil", drawing="A.Cg").choose("play strike longsword g-A", roll=[13, 1, 6, 6])
    assert (game.damage("g-A"), "smiting" in game.conditions("C")) == (1 + 1 + 12, False)


def test_smite_evil_says_that_it_is_for_one_hit():
    assert "for each odd level on the next hit" in text_of(builder().shelf, FIVE_POINT, "smite-evil")


def test_turn_undead_burns_them_and_sends_them_running():
    game = cast("turn-undead", foe=monster(traits=["undead"]), roll=[1, 6]).choose("end-turn", "end-turn")
    assert game.damage("g-A") == 6 + 4
    assert game.table.feet("C", "g-A") > 20


def test_remove_affliction():
    assert cast("remove-affliction", at="A", conditions={"A": {"frightened": 2}}).conditions("A") == {}


def test_every_spell_is_tried_here():
    alone = "charm-person force-barrier enchant-weapon dispel-magic divine-might smite-evil turn-undead"
    tried = {*HARM, *HEALING, *SUMMONS, *BOONS, *alone.split(), "remove-affliction"}
    assert tried == set(builder().shelf.deck(Spell))
