from tests.quest.example import explore, fight

TWO_USES = "stars: [{do: {add_damage: 1}}, {do: {heal: 1, to: you}}]"
LUCKY = "stars: {do: {add_successes: 1}}"


def test_stars_are_spent_after_the_roll_is_seen():
    game = fight("[fighter dummy-A]", trick=LUCKY).choose("play sword dummy-A", roll="2 star")
    assert game.table.view().roll.faces[:2] == ("2", "star")
    assert not game.happened("attack-resolved")
    assert game.choose("star trick").damage("dummy-A") == 2


def test_a_star_spent_on_one_ability_is_gone_for_every_other():
    game = fight("[fighter dummy-A]", trick=TWO_USES, damage={"fighter": 5})
    game.choose("play sword dummy-A", roll="3 star")
    assert game.options == ["star trick", "star trick 2", "no-stars"]
    game.choose("star trick")
    assert game.decision.kind == "turn"
    assert game.damage("dummy-A", "fighter") == [3, 5]


def test_two_stars_buy_two_abilities_or_the_same_one_twice():
    game = fight("[fighter dummy-A]", trick=TWO_USES, damage={"fighter": 5})
    game.choose("play sword dummy-A", "star trick", "star trick 2", roll="3 star star")
    assert game.damage("dummy-A", "fighter") == [3, 4]
    game.choose("play sword dummy-A", "star trick", "star trick", roll="3 star star")
    assert game.damage("dummy-A", "fighter") == [7, 4]


def test_stars_need_not_be_spent_and_are_not_kept():
    game = fight("[fighter dummy-A]", trick=LUCKY).choose("play sword dummy-A", "no-stars", roll="2 star")
    game.choose("play sword dummy-A", roll="2")
    assert (game.decision.kind, game.damage("dummy-A")) == ("turn", 0)


def test_an_ability_that_costs_two_stars_is_not_offered_for_one():
    game = fight("[fighter dummy-A]", trick="stars: {cost: 2, do: {add_damage: 3}}")
    assert game.choose("play sword dummy-A", roll="3 star").decision.kind == "turn"
    assert game.choose("play sword dummy-A", "star trick", roll="3 star star").damage("dummy-A") == 2 + 5


def test_a_star_is_not_offered_for_a_success_that_would_still_miss():
    game = fight("[fighter dummy-A]", trick=LUCKY)
    assert game.choose("play sword dummy-A", roll="1 star").decision.kind == "turn"
    game.choose("play sword dummy-A", "star trick", "star trick", roll="1 star star")
    assert game.damage("dummy-A") == 2


def test_an_attack_star_is_no_use_on_a_skill_roll():
    book = "challenges: {wall: {roll: {skill: athletics, results: {0: fall, 3: top}}}}"
    game = explore("[fighter]", book, trick=LUCKY).choose("spend-time", "attempt wall fighter", roll="2 star")
    assert game.entries_read == ["fall"]


def test_a_spent_star_is_not_rerolled():
    game = fight("[fighter dummy-A]", trick="stars: {do: {reroll: all}}")
    game.choose("play sword dummy-A", "star trick", roll="1 star / 3")
    assert (game.dice_rolled, game.damage("dummy-A")) == ([4, 3], 2)


def test_the_stars_of_an_attack_on_several_enemies_aim_at_one_that_was_hit():
    sweep = "{actions: 1, do: {attack: weapon, to: {each: enemy}}, stars: {on_hit: true, do: {push: 1}}}"
    game = fight("[fighter goblin-A dummy-B] []", goblin="defense: {weapon: 9, spell: 9}", trick=sweep)
    game.choose("play trick", "star trick", roll="3 star")
    assert (game.space("goblin-A"), game.space("dummy-B")) == ("a1", "b1")
