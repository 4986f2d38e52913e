import pytest

from game.quest.abilities import SKILLS
from tests.quest.example import explore, fight

WALL = "challenges: {wall: {at: b1, roll: {skill: athletics, results: {0: fall, 3: cling, 6: top}}}}"
LEVER = "challenges: {lever: {at: b1, actions: 2, read: clunk}}"


def rolling(roll):
    return f"challenges: {{wall: {{roll: {{results: {{0: fall, 3: top}}, {roll}}}}}}}"


def attempt(book, hero="fighter", roll="", **more):
    return explore("[fighter rogue] []", book, **more).choose("spend-time", f"attempt wall {hero}", roll=roll)


def test_a_description_can_be_read_beforehand_and_a_result_cannot():
    game = explore("[fighter] []", WALL).choose("spend-time")
    shown = repr((game.table.view(), game.decision, game.log))
    assert "It looks hard." in shown
    assert "cling" not in shown
    assert game.choose("attempt wall fighter", roll="3").table.view().page.text == "The text of cling."


def test_the_group_may_move_on_without_attempting_a_challenge():
    assert explore("[fighter] []", WALL).choose("leave onward").state.challenges == ()


def test_enemies_attempt_no_challenges():
    game = fight("[fighter] | [goblin-A]", LEVER, first="enemies")
    assert (game.turns_taken, game.happened("challenge-attempted")) == (["goblin-A", "fighter"], [])


def test_in_exploration_the_hero_goes_to_the_token_for_nothing():
    game = attempt(WALL)
    assert (game.space("fighter"), game.space("rogue")) == ("b1", "a1")


def test_in_combat_the_hero_must_be_in_its_space_and_pay_its_actions():
    game = fight("[fighter] [rogue] [dummy-A]", LEVER)
    assert game.why_not("lever") == "Fighter must be at the b1."
    assert "attempt lever rogue" not in game.options
    assert game.choose("move b1", "attempt lever fighter").actions == 0


def test_a_combat_challenge_is_out_of_reach_with_too_few_actions():
    game = fight("[fighter] [] [dummy-A]", LEVER).choose("move b1", "move a1", "move b1")
    assert game.why_not("lever") == "Needs 2 actions."


def test_combat_challenges_leave_with_the_combat_and_the_others_wait_for_its_end():
    game = fight("[fighter rat-A]", "challenges: {lever: {actions: 1, read: clunk}, chest: {read: loot}}")
    assert game.why_not("chest") == "Only after the combat."
    assert game.choose("play sword rat-A", roll="3").state.challenges == ("chest",)


@pytest.mark.parametrize(
    ("roll", "dice"),
    [
        ("skill: athletics", 4),
        ("skill: arcana", 2),
        ("skill: stealth", 2 + 1),
        ("skill: [arcana, athletics]", 4),
        ("skill: arcana, bonus: {dice: 2, if: {skilled: athletics}}", 2 + 2),
        ("skill: arcana, bonus: {dice: 2, if: {skilled: nature}}", 2),
    ],
)
def test_the_dice_are_the_skills_number_or_other_skills_plus_bonuses(roll, dice):
    assert attempt(rolling(roll), trick="always: {skill_dice: 1, skill: stealth}").dice_rolled == [dice]


@pytest.mark.parametrize(
    ("roll", "entry"),
    [("star skull", "fall"), ("2", "fall"), ("3", "cling"), ("3 2", "cling"), ("3 3", "top")],
)
def test_successes_pick_the_entry(roll, entry):
    assert attempt(WALL, roll=roll).entries_read == [entry]


def test_you_is_the_hero_who_made_the_attempt():
    game = attempt(WALL + "\nentries: {fall: {do: {read: bruise}}, bruise: {do: {damage: 2}}}", "rogue")
    assert game.choose("continue").damage("fighter", "rogue") == [0, 2]


def test_a_challenge_can_be_tried_again_in_the_same_time_until_its_token_is_removed():
    game = attempt(WALL + "\nentries: {cling: {do: {remove_challenge: wall}}}")
    game.choose("continue", "attempt wall rogue", "continue", "spend-time", roll="3")
    assert game.entries_read == ["fall", "cling"]
    assert "attempt wall fighter" not in game.options


def test_a_challenge_may_give_stars_and_skulls_a_meaning():
    book = rolling("skill: athletics, star_successes: 3, star: {flag: lucky}, skull: {damage: 1}")
    game = attempt(book, roll="star skull skull")
    assert (game.entries_read, game.state.flags, game.damage("fighter")) == (["top"], {"lucky": 1}, 1)


def test_a_challenge_may_be_only_for_some_heroes():
    book = "challenges: {rune: {if: {has: zap}, read: spark}}"
    game = explore("[fighter rogue]", book, holding={"rogue": "zap"}).choose("spend-time")
    assert game.why_not("rune", "fighter") == "Only if you have Zap."
    assert "attempt rune rogue" in game.options


def test_there_are_ten_skills():
    names = "acrobatics arcana athletics diplomacy medicine nature perception religion stealth thievery"
    assert " ".join(SKILLS) == names


@pytest.mark.parametrize(
    ("card", "skilled"),
    [
        ("always: {skill_dice: 1, skill: nature}", ("Athletics", "Nature")),
        ("always: {skill_successes: 1, skill: nature}", ("Athletics",)),
        ("always: {skill_dice: 1, skill: nature, if: {time_reached: 1}}", ("Athletics",)),
    ],
)
def test_a_hero_is_skilled_by_the_level_card_or_by_dice_that_are_always_added(card, skilled):
    assert explore("[fighter]", trick=card, time=1).table.view().heroes[0].skilled == skilled


def test_a_one_time_bonus_does_not_make_a_hero_skilled():
    game = explore("[fighter]", "encounter: {setup: {give: {skill_dice: 1, skill: nature}, once: true}}")
    (hero,) = game.table.view().heroes
    assert (dict(hero.skills)["Nature"], hero.skilled) == (3, ("Athletics",))


class TestOtherUsesForCards:
    BLAST = "{actions: 2, limit: combat, do: {damage: 1, to: enemies}}"
    DOOR = "challenges: {door: {actions: 1, read: shove, cards: {trick: blasted}}}"
    GATE = "challenges: {gate: {read: shove, cards: {trick: blasted}}}"

    def test_holding_a_card_may_be_rewarded(self):
        book = rolling("skill: arcana, bonus: {successes: 3, if: {has: zap}}")
        assert attempt(book, holding={"fighter": "zap"}).entries_read == ["top"]
        assert attempt(book, holding={"rogue": "zap"}).entries_read == ["fall"]

    def test_it_costs_its_usual_actions_and_use_and_has_none_of_its_usual_effect(self):
        game = fight("[fighter dummy-A]", self.DOOR, trick=self.BLAST).choose(
            "play trick at door", "continue"
        )
        assert (game.entries_read, game.actions, game.damage("dummy-A")) == (["blasted"], 1, 0)
        assert game.table.uses_left("trick") == 0

    @pytest.mark.parametrize(
        ("holding", "lines"),
        [
            ({}, ()),
            ({"rogue": "bomb"}, ("Petard can be used here in place of its own effect, with no roll.",)),
        ],
    )
    def test_the_small_print_names_only_cards_that_the_party_holds(self, holding, lines):
        book = (
            self.GATE.replace("trick: blasted", "bomb: blasted, key: blasted")
            + "\nitems: {bomb: {name: Petard, actions: 1, do: {damage: 1}}, key: {always: {defense: 1}}}"
        )
        (gate,) = explore("[fighter rogue]", book, holding=holding).table.view().challenges
        assert gate.small_print == lines

    def test_a_card_that_is_used_up_cannot_be_used_so(self):
        game = fight("[fighter dummy-A]", self.DOOR, trick=self.BLAST).choose("play trick")
        assert "play trick at door" not in game.next_turn_of("fighter").options

    def test_a_card_does_not_open_an_exploration_challenge_during_combat(self):
        assert "play trick at gate" not in fight("[fighter dummy-A]", self.GATE, trick=self.BLAST).options

    def test_a_time_card_is_no_more_use_on_a_combat_challenge_than_elsewhere_in_combat(self):
        game = fight("[fighter dummy-A]", self.DOOR, trick="{time: true, do: {flag: played}}")
        assert "play trick at door" not in game.options

    def test_in_exploration_a_combat_card_takes_the_heros_turn(self):
        game = explore("[fighter rogue]", self.GATE, trick=self.BLAST).choose(
            "spend-time", "play trick at gate"
        )
        assert (game.entries_read, game.state.waiting) == (["blasted"], ("rogue",))

    def test_a_card_that_is_never_played_costs_what_an_attempt_would(self):
        game = fight("[fighter dummy-A]", self.DOOR, trick="always: {defense: 1}")
        assert game.choose("play trick at door").actions == 2

    def test_an_item_that_is_lost_by_using_it_is_lost_here_too(self):
        book = (
            self.DOOR.replace("trick", "bomb")
            + "\nitems: {bomb: {actions: 1, do: [{damage: 1}, {lose: bomb}]}}"
        )
        game = fight("[fighter dummy-A]", book, holding={"fighter": "bomb"}).choose("play bomb at door")
        assert (game.table.holder("bomb"), game.damage("fighter")) == (None, 0)
