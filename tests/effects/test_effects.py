"""What each effect word does, and how a card words it."""

import pytest

from game.quest.verbs import VOCABULARY
from tests.quest.example import fight

FIELD = "[fighter rogue dummy-A ~debris] [goblin-B] [] !gate []"
BOOK = """
flags: {alarm: {text: the alarm, of: 3}}
companions: {pim: {}}
challenges: {lever: {actions: 1, read: clunk}, hatch: {actions: 1, read: clunk, hidden: true}}
"""

# The effect, the answers that follow it, what to look at, what is seen, and the card's words.
PLAYED = [
    ("{open: gate}", [], lambda game: game.table.board.moves("a1", "d1"), 3, "Open the gate."),
    (
        "{vanish: b1}",
        [],
        lambda game: list(game.table.board.spaces),
        ["a1", "c1", "d1"],
        "Take the b1 off the map.",
    ),
    (
        "{attack: weapon, to: {one: enemy, range: 0}, dice: 1, damage: 1, "
        "hit: {flag: hit}, miss: {flag: miss}}",
        [],
        lambda game: (game.dice_rolled, game.damage("dummy-A"), game.state.flags),
        ([5], 3, {"hit": 1}),
        "Make a weapon attack on an enemy in your space with +1 die for +1 damage. "
        "On a hit, +1 to “hit”. On a miss, +1 to “miss”.",
    ),
    (
        "{damage: 2, type: acid, to: {one: enemy}}",
        ["choose goblin-B"],
        lambda game: game.damage("dummy-A", "goblin-B"),
        [0, 2],
        "Deal 2 acid damage to an enemy.",
    ),
    ("{heal: 2}", [], lambda game: game.damage("fighter"), 3, "You heal 2 damage."),
    (
        "{give: {attack_dice: 2}, until: end-of-turn}",
        [],
        lambda game: game.odds("play sword dummy-A").dice,
        6,
        "You get +2 dice on attacks this turn.",
    ),
    (
        "{lose_actions: 2, to: {each: ally}}",
        ["end-turn"],
        lambda game: game.actions,
        1,
        "Each ally loses 2 actions next turn.",
    ),
    ("{gain_actions: 2}", [], lambda game: game.actions, 4, "You gain 2 actions."),
    (
        "{initiative: last}",
        [],
        lambda game: game.state.combat.row[-1],
        "fighter",
        "You go last in initiative.",
    ),
    (
        "{rout: enemies, kind: goblin}",
        [],
        lambda game: list(game.state.enemies),
        ["dummy-A"],
        "Each Goblin leaves the fight.",
    ),
    (
        "{move: 2}",
        ["move b1", "move c1"],
        lambda game: (game.space("fighter"), game.actions),
        ("c1", 2),
        "Move up to 2 spaces.",
    ),
    (
        "{push: 5, to: {one: enemy, range: 0}}",
        [],
        lambda game: game.space("dummy-A"),
        "c1",
        "Push an enemy in your space 5 spaces away.",
    ),
    (
        "{place_token: fire, at: c1}",
        [],
        lambda game: game.state.tokens[-1],
        ("c1", "fire"),
        "Put fire in the c1.",
    ),
    ("{remove_token: debris}", [], lambda game: game.state.tokens, (), "Clear the debris from your space."),
    ("{take: axe}", ["give axe rogue"], lambda game: game.table.holder("axe"), "rogue", "Find an item."),
    (
        "{lose: knife}",
        [],
        lambda game: game.state.heroes["rogue"].weapon,
        None,
        "The Knife is gone for good.",
    ),
    ("{read: secret}", [], lambda game: game.entries_read, ["secret"], ""),
    ("{go: next}", [], lambda game: game.state.encounter, "next", ""),
    ("{finish: won}", [], lambda game: game.result, "won", ""),
    ("{record: oath}", [], lambda game: game.state.records, {"oath": 1}, ""),
    ("{flag: alarm, by: 5}", [], lambda game: game.state.flags, {"alarm": 3}, "+5 to “the alarm”."),
    ("{advance_time: 2}", [], lambda game: game.state.time, 3, "Advance Time by 2."),
    ("{add_challenge: hatch}", [], lambda game: game.state.challenges, ("lever", "hatch"), ""),
    ("{remove_challenge: lever}", [], lambda game: game.state.challenges, (), ""),
    (
        "{spawn: {enemy: rat, at: c1, count: 2}}",
        [],
        lambda game: (game.space("rat-C"), game.space("rat-D")),
        ("c1", "c1"),
        "Place 2 × Rat at the c1.",
    ),
    (
        "{if: {time_reached: 9}, then: {heal: 1}, else: {damage: 1}}",
        [],
        lambda game: game.damage("fighter"),
        6,
        "If Time has reached 9, you heal 1 damage; otherwise you take 1 damage.",
    ),
    (
        "{choose: [{name: Rest, do: {heal: 1}}, {name: Rush, do: {gain_actions: 2}}]}",
        ["mode 2"],
        lambda game: (game.damage("fighter"), game.actions),
        (5, 4),
        "Choose one. Rest: you heal 1 damage. Rush: you gain 2 actions.",
    ),
    (
        "{for_each: enemies, do: {if: {distance: target, at_least: 1}, then: {damage: 2}}}",
        [],
        lambda game: game.damage("dummy-A", "goblin-B"),
        [0, 2],
        "For each enemy, if that enemy is 1 or more spaces away, deal 2 damage to that enemy.",
    ),
    (
        "{repeat: 2, do: {attack: weapon, to: {one: enemy, range: 0}}}",
        [],
        lambda game: game.dice_rolled,
        [4, 3],
        "Do this twice: make a weapon attack on an enemy in your space.",
    ),
    (
        "{grant_attack: {one: ally}, dice: 1}",
        [],
        lambda game: (game.targets_of("rogue"), game.dice_rolled, game.damage("dummy-A")),
        (["dummy-A"], [5], 1),
        "An ally makes a weapon attack with +1 die.",
    ),
    (
        "{pull: 2, to: {one: enemy, range: 1}}",
        [],
        lambda game: game.space("goblin-B"),
        "a1",
        "Pull an enemy in range 1 closer by 2 spaces.",
    ),
    (
        "{swap: {one: enemy, range: 1}}",
        [],
        lambda game: (game.space("fighter"), game.space("goblin-B")),
        ("b1", "a1"),
        "Swap places with an enemy in range 1.",
    ),
    ("{jump: 2}", ["move c1"], lambda game: game.space("fighter"), "c1", "Jump up to 2 spaces."),
    (
        "{status: burning, to: {each: ally}}",
        ["end-turn"],
        lambda game: game.damage("rogue"),
        1,
        "Each ally gains Burning (“When your turn starts, you take 1 fire damage”) this combat.",
    ),
    (
        "{summon: rat, count: 3, up_to: 2}",
        [],
        lambda game: {key: game.space(key) for key in game.state.enemies if "rat" in key},
        {"rat-C": "a1", "rat-D": "a1"},
        "Place 3 × Rat in your space (at most 2 in play).",
    ),
    (
        "{bring: {companion: pim, at: c1}}",
        [],
        lambda game: (game.space("pim-1"), game.state.combat.row[-1]),
        ("c1", "companions"),
        "Bring in Pim at the c1.",
    ),
    (
        "{end_combat: won}",
        [],
        lambda game: (game.state.phase, game.state.enemies),
        ("explore", {}),
        "The combat is won.",
    ),
    (
        "{spread: debris}",
        [],
        lambda game: game.table.spaces_with("debris"),
        ["a1", "b1"],
        "Debris spreads to each adjacent space.",
    ),
    (
        "{drift: debris, along: [a1, c1], carrying: true}",
        [],
        lambda game: (game.state.tokens, game.space("rogue"), game.space("dummy-A"), game.space("goblin-B")),
        ((("c1", "debris"),), "c1", "c1", "b1"),
        "The debris moves a step toward the c1 with everyone in its space.",
    ),
    (
        "{send: c1, by: 1, to: {each: enemy, at: a1}}",
        [],
        lambda game: (game.space("dummy-A"), game.space("goblin-B")),
        ("b1", "b1"),
        "Each enemy at the a1 is sent toward the c1 by 1 space.",
    ),
]

# The effect, what is played before it, what to look at, what is seen, and the effect's words.
UNDOING = [
    ("{shut: gate}", "{open: gate}", lambda game: game.table.board.moves("a1", "d1"), None, "Shut the gate."),
    (
        "{restore: b1}",
        "{vanish: b1}",
        lambda game: game.table.board.moves("a1", "c1"),
        2,
        "Put the b1 back on the map.",
    ),
    (
        "{cleanse: penalties}",
        "[{give: {defense: 1, damage_taken: 1, attack_dice: -1, rooted: true}}, {status: burning}]",
        lambda game: [status.stat for status in game.state.statuses],
        ["defense"],
        "End all penalties given to you.",
    ),
    (
        "{end_status: thorny}",
        "[{status: thorny}, {status: mending}]",
        lambda game: [status.card for status in game.state.statuses],
        ["mending"],
        "Thorny ends for you.",
    ),
    (
        "{dismiss: {each: companion, kind: pim}}",
        "{bring: pim}",
        lambda game: game.state.companions,
        {},
        "Each Pim leaves the map.",
    ),
    (
        "{ready: item}",
        "{flag: rung}",
        lambda game: game.table.uses_left("bell"),
        1,
        "You regain a use of another item (not one limited by the adventure).",
    ),
]

# The effect, its moment, the fighter's rolls and then the goblin's, and damage to goblin, fighter, rogue.
ANSWERING = [
    ("{add_successes: 1}", "when: falls-short", "2", [2, 0, 0]),
    ("{add_damage: 3}", "when: hits", "3", [5, 0, 0]),
    ("{reroll: blanks}", "when: falls-short", "2 skull / 1", [2, 0, 0]),
    ("{reroll: all}", "when: falls-short", "2 skull / 1", [0, 0, 0]),
    ("{prevent: 1}", "when: hurt, who: {one: ally}", "1 / 3", [0, 0, 1]),
    ("{intercept: attack}", "when: attacked, who: {one: ally}", "1 / 3", [0, 2, 0]),
    ("{convert: skulls}", "when: falls-short", "1 skull skull", [2, 0, 0]),
    ("{convert: stars, into: 2}", "when: falls-short", "1 star", [2, 0, 0]),
    ("{remove_successes: 1}", "when: rolled-against, who: {one: ally}", "1 / 3", [0, 0, 0]),
    ("{force_reroll: 1}", "when: rolled-against, who: {one: ally}", "1 / 1 3 / 1", [0, 0, 0]),
    ("{remove_skulls: 1}", "when: rolled-against, who: {one: ally}", "1 / 3 skull", [0, 0, 2]),
]


def word(case):
    return case[0][1:].partition(":")[0]


@pytest.mark.parametrize(("effect", "answers", "look", "seen", "text"), PLAYED, ids=map(word, PLAYED))
def test_an_effect_does_what_its_card_says(effect, answers, look, seen, text):
    game = fight(FIELD, BOOK, trick=f"{{actions: 1, do: {effect}}}", damage={"fighter": 5})
    assert game.table.card_view("trick").text == text
    assert look(game.choose("play trick", *answers, roll="3 3")) == seen


@pytest.mark.parametrize(("effect", "moment", "roll", "damage"), ANSWERING, ids=map(word, ANSWERING))
def test_an_effect_changes_the_moment_that_it_answers(effect, moment, roll, damage):
    spite = "skulls: {name: Spite, do: {damage: 5}}"
    game = fight("[fighter rogue goblin-A]", trick=f"triggers: {{{moment}, do: {effect}}}", goblin=spite)
    game.choose("play sword goblin-A", "end-turn", "end-turn", "attack rogue", roll=roll)
    assert game.damage("goblin-A", "fighter", "rogue") == damage


@pytest.mark.parametrize(("effect", "first", "look", "seen", "text"), UNDOING, ids=map(word, UNDOING))
def test_an_effect_undoes_what_came_before_it_and_is_no_use_until_then(effect, first, look, seen, text):
    book = f"{BOOK}items: {{bell: {{actions: 1, limit: combat, do: {first}}}}}"
    game = fight(FIELD, book, trick=f"{{actions: 1, do: {effect}}}", holding={"fighter": "bell"})
    assert game.table.card_view("trick").text == text
    assert "play trick" not in game.options
    assert look(game.choose("play bell", "play trick")) == seen


def test_every_effect_has_a_case_here():
    assert set(map(word, PLAYED + UNDOING + ANSWERING)) == set(VOCABULARY["effect"])


def test_an_attack_may_do_something_on_a_miss():
    graze = "{actions: 1, target: {one: enemy}, do: {attack: weapon, miss: {damage: 1}}}"
    assert fight("[fighter dummy-A]", trick=graze).choose("play trick dummy-A").damage("dummy-A") == 1


def test_a_move_may_be_cut_short_and_pays_for_slow_ground():
    game = fight("[fighter] [] [~water dummy-A]", trick="{actions: 1, do: {move: 2}}")
    assert game.choose("play trick", "move b1").options == ["move a1", "stay"]
    assert (game.choose("stay").space("fighter"), game.decision.kind) == ("b1", "turn")


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        ("{push: 1, to: enemies}", "There is nowhere to push."),
        ("{move: 1}", "There is nowhere to move."),
        ("{remove_token: fire}", "There is no fire."),
        ("{rout: enemies, kind: rat}", "There is nothing here for it to drive off."),
        ("{damage: 1, to: {one: ally, range: 1}}", "No ally in range 1."),
    ],
)
def test_an_effect_that_would_do_nothing_says_why(effect, reason):
    assert fight("[fighter dummy-A]", trick=f"{{actions: 1, do: {effect}}}").why_not("trick") == reason
