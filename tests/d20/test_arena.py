"""A skirmish under the d20 rules."""

from itertools import combinations

from game import rulesets
from game.core.driver import Game
from game.d20 import footing
from game.d20.geometry import paths
from game.story.combat_events import RoundBegan
from tests.d20.example import box

TACTICAL = rulesets.named("tactical")


def lined_up(enemies, map=None):
    """As the first round begins."""
    table, seen = TACTICAL.set_skirmish(box(), 1, enemies=enemies, map=map), []
    game = Game(table, watch=lambda event: isinstance(event, RoundBegan) and seen.append(table.state.copy()))
    while not seen:
        game.answer(game.decision.options[0].id)
    return rulesets.reopen(box(), seen[0])


def walks(table):
    party = tuple(map(table.square_of, table.hero_ids()))
    far = paths.distances(table.board, party, 1, footing.barred(table, table.hero_ids()[0]))
    return [far.get(table.square_of(each)) for each in table.enemy_ids()]


def test_monsters_start_apart_and_more_than_a_stride_away_with_shooters_behind():
    table = lined_up(["culvert-newt", "culvert-newt", "culvert-newt", "sluice-marksman"])
    *newts, marksman = walks(table)
    assert min(newts) >= 30
    assert marksman > max(newts)
    assert min(table.feet(*pair) for pair in combinations(table.enemy_ids(), 2)) >= 10


def test_on_any_map_the_party_can_walk_to_every_monster(size):
    for map in list(box().boards)[:: size(6, 1)]:
        assert None not in walks(lined_up(["culvert-newt"] * 6, map)), map


def test_a_skirmish_is_set_up_within_the_levels_that_the_rules_have():
    game = Game(TACTICAL.set_skirmish(box(), 1))
    assert [each.id for each in game.decision.options if each.kind == "level"] == ["level 2", "level 3"]
    game.answer("level 3")
    assert {member.level for member in TACTICAL.members(game.table.state)} == {3}
