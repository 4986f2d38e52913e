"""The table shows the game as it stands."""

from tests.quest.example import explore, fight

SIGN = "challenges: {sign: {roll: {skill: athletics, results: {0: first, 3: second}}}}\n"
PARTY = "[fighter rogue cleric ranger]"


def test_an_initiative_card_lists_only_the_enemies_on_the_map(joined):
    player = joined(fight("[fighter rat-A dummy-B dummy-C]"))
    assert {"A C · Next", "B"} <= set(player.reads())
    player.game.choose(roll="3")
    player.choose(player.play.option(id="play sword rat-A"))
    assert "C · Next" in player.reads()


def test_the_hero_who_would_attempt_a_challenge_is_the_one_lit(joined):
    player = joined(explore("[fighter rogue]", SIGN).choose("spend-time"))
    for name in ("listed:sign", "attempter:rogue"):
        player.click(name)
    assert player.play.acting == "rogue"


def test_looking_at_another_hand_leaves_the_acting_hero_lit(joined):
    player = joined(fight("[fighter rogue] [dummy-A]"))
    player.click("hero:rogue")
    assert "card:knife" in player.spots
    assert player.play.acting == "fighter"


def test_a_lost_combat_is_over():
    game = fight("[fighter goblin-A]", damage={"fighter": 9}).choose("end-turn", roll="3")
    view = game.table.view()
    assert (view.result, view.combat) == ("lost", None)


def test_reinforcements_share_one_banner(joined):
    waves = "combat: {waves: [{round: 2, enemies: [{enemy: dummy, at: b1, count: 2}]}]}"
    player = joined(fight("[fighter] [dummy-A]", waves), pace="steady")
    player.click("option:end-turn")
    seen = set()
    while player.play.busy:
        seen |= set(player.reads(0.3))
    assert {"Reinforcements", "Dummy B and Dummy C"} <= seen


def test_penalties_are_told_from_bonuses():
    changes = ("defense: 1", "attack_dice: -1", "damage_taken: 1", "rooted: true")
    effects = ", ".join(f"{{give: {{{change}}}, until: combat}}" for change in changes)
    game = fight("[fighter dummy-A]", trick=f"{{actions: 1, do: [{effects}]}}").choose("play trick")
    hero = game.table.view().heroes[0]
    assert [mark.harmful for mark in hero.marks] == [False, True, True, True]


def test_what_befalls_the_whole_party_takes_one_line():
    entries = "entries: {first: {do: [{damage: 1, to: party}, {damage: 2}]}}"
    game = explore(PARTY, SIGN + entries).choose("spend-time", "attempt sign rogue")
    assert game.table.view().page.outcomes == ("Each hero takes 1 damage.", "Rogue takes 2 damage.")


def test_the_one_hero_who_is_spared_is_named():
    entries = "entries: {first: {do: [{heal: 1, to: party}]}}"
    hurt = {"fighter": 2, "rogue": 2, "ranger": 2}
    game = explore(PARTY, SIGN + entries, damage=hurt).choose("spend-time", "attempt sign rogue")
    assert game.table.view().page.outcomes == ("Everyone but Cleric heals 1 damage.",)


def test_a_challenge_with_no_roll_does_not_ask_who(joined):
    player = joined(explore("[fighter rogue]", "challenges: {door: {read: first}}").choose("spend-time"))
    player.click("listed:door")
    assert not any(name.startswith("attempter:") for name in player.spots)
    assert "Fighter goes" in player.reads()
    player.click("hero:rogue")
    player.click("attempt")
    assert player.game.state.waiting == ("fighter",)
