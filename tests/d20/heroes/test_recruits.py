import pytest

from game.core.luck import Luck
from game.d20.cards import Spell
from game.d20.items import Item
from game.d20.party import recruits, written
from game.d20.tactical.origins import Ancestry, Background, ClassOption, Heritage, HeroClass
from tests.d20.heroes.camping import TACTICAL, builder, built, library


def levels_of(hero):
    return sorted(builder().shelf.deck(Spell)[spell].level for spell in hero.prepared)


def test_the_decks_are_as_large_as_the_rulebooks():
    shelf = builder().shelf
    assert [len(shelf.deck(kind)) for kind in (Ancestry, Heritage, Background, HeroClass, ClassOption)] == [
        3,
        9,
        7,
        4,
        12,
    ]
    plain = [
        each for each in shelf.deck(Item).values() if each.sold == "always" and "magical" not in each.traits
    ]
    weapons = [each for each in plain if each.weapon and "improvised" not in each.traits]
    assert (len(weapons), sum(bool(each.armor) for each in plain)) == (23, 6)
    assert len(plain) == 23 + 6 + 1 + 2 + 45


def test_every_premade_hero_keeps_the_rules():
    assert {key: written.faults(builder(), each) for key, each in builder().shelf.heroes.items()} == {
        key: [] for key in builder().shelf.heroes
    }


def test_the_suggested_party_has_each_class_and_the_fighter_goes_alone():
    def classes(size):
        party = recruits.party(
            builder().shelf, TACTICAL, recruits.suggested(builder().shelf, TACTICAL, size), 1
        )
        return [recruits.hero_class(hero) for hero in party.values()]

    assert (classes(1), classes(4)) == (["fighter"], ["fighter", "cleric", "rogue", "wizard"])


def test_the_four_classes_start_with_fourteen_gold_between_them():
    party = recruits.party(builder().shelf, TACTICAL, recruits.suggested(builder().shelf, TACTICAL, 4), 1)
    assert recruits.purse(builder().shelf, TACTICAL, party) == 100 + 100 + 200 + 1000


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_party_by_lot_is_legal_armed_and_of_four_classes(level, size):
    for seed in range(size(3, 200)):
        party = recruits.by_lot(
            builder().shelf, TACTICAL, Luck(seed), level, 4, library().box.portraits
        ).values()
        for about in (recruits.hero_class, lambda hero: hero.name, lambda hero: hero.picture):
            assert len(set(map(about, party))) == 4
        for hero in party:
            assert builder().judged(hero.build) == (hero.build, [])
            assert hero.hands
            assert all(map(hero.count, hero.hands))


@pytest.mark.parametrize("ancestry", ["dwarf", "elf"])
@pytest.mark.parametrize("calling", ["cleric", "fighter", "rogue", "wizard"])
def test_no_background_takes_a_modifier_past_four(ancestry, calling):
    for background in builder().shelf.deck(Background):
        hero = built(ancestry=ancestry, class_=calling, background=background)
        sheet = TACTICAL.maker.sheet(builder().shelf, hero.build, None, ())
        assert (sum(sheet.abilities.values()), max(sheet.abilities.values()) <= 4) == (2 + 1 + 3 + 3, True)


@pytest.mark.parametrize(
    ("choices", "armor", "hands"),
    [
        ({"class_": "fighter", "class_option": "brute", "kit": "greataxe"}, "breastplate", ("greataxe",)),
        (
            {"class_": "fighter", "class_option": "two-weapon-fighter", "kit": "axes"},
            "breastplate",
            ("battle-axe", "hatchet"),
        ),
        (
            {"class_": "cleric", "class_option": "dreams", "ancestry": "elf"},
            "chain-shirt",
            ("starknife", "shield"),
        ),
        (
            {
                "class_": "cleric",
                "class_option": "sun",
                "background": "warrior",
                "class_boosts": ("str", "con", "cha"),
            },
            "hide-armor",
            ("scimitar", "shield"),
        ),
        ({"class_": "rogue", "class_option": "twin-trickster"}, "leather-armor", ("rapier", "shortsword")),
        ({"class_": "wizard"}, None, ("crossbow",)),
    ],
)
def test_starting_gear_follows_the_class(choices, armor, hands):
    hero = built(**choices)
    assert (hero.armor, hero.hands, hero.count("torch")) == (armor, hands, 5)


@pytest.mark.parametrize(
    ("level", "spells"), [(1, [0] * 5 + [1] * 2), (2, [0] * 5 + [1] * 3), (3, [0] * 5 + [1] * 3 + [2] * 2)]
)
def test_a_wizards_slots(level, spells):
    hero = built(level, class_="wizard", class_option="abjuration")
    assert levels_of(hero) == spells
    assert set(hero.prepared) <= set(hero.book)
    assert "protective-ward" in TACTICAL.maker.sheet(builder().shelf, hero.build, None, ()).cards


def test_a_wizard_learns_and_prepares_a_second_level_spell_of_the_school():
    hero = built(3, class_="wizard", class_option="abjuration")
    deck = builder().shelf.deck(Spell)
    for spells in (hero.build.all("spells_3"), hero.prepared):
        assert any(deck[each].level == 2 and "abjuration" in deck[each].traits for each in spells)
    assert builder().judged(hero.build.choosing("spells_3", "acid-arrow", "enlarge"))[1][0].key == "spells_3"


def test_the_font_is_one_heal_and_one_more_for_each_point_of_charisma():
    choices = {
        "class_": "cleric",
        "ancestry": "dwarf",
        "background": "gambler",
        "class_boosts": ("str", "con", "cha"),
    }
    first, third = built(1, **choices), built(3, **choices)
    assert (len(first.prepared), first.prepared[-3:]) == (5 + 2 + 3, ("heal",) * 3)
    assert levels_of(third) == [0] * 5 + [1] * 3 + [2] * (2 + 3)


def test_cantrip_expansion_prepares_seven():
    assert levels_of(built(2, class_="cleric", class_feat="cantrip-expansion")).count(0) == 7


@pytest.mark.parametrize(
    ("god", "spell"), [("dreams", "sleep"), ("sun", "burning-hands"), ("craft", "mindlink")]
)
def test_only_its_own_cleric_can_prepare_a_gods_spell(god, spell):
    hero = built(class_="cleric", class_option=god)
    offered = {
        each for slots in TACTICAL.maker.slots(builder().shelf, hero.build, ()) for each in slots.spells
    }
    assert offered & {"sleep", "burning-hands", "mindlink"} == {spell}
