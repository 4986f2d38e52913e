"""A save opens after its pack has gained, reordered, renamed or lost things, under every rule set."""

import json
import re
import shutil
from functools import cache
from pathlib import Path

import pytest
import yaml

from game import rulesets
from game.bots.roster import BOTS
from game.core.driver import Game
from game.core.problems import RefusalError
from game.packs.library import inspect, load
from game.saves import snapshots
from game.saves.refitting import refit_save
from game.saves.sitting import Sitting
from tests.compatibility import keep
from tests.compatibility.toll import FIRST, MOMENTS, RULES, copy_of, facts, play_on
from tests.saves.mill import play_to

SHARED = {"goose": "swan", "pasty": "pie", "paid": "settled", "turnpike": "highway"}
OWN = {
    "tollgate": "barrier",
    "muddy": "filthy",
    "pole": "beam",
    "lifted": "raised",
    "noticed": "spotted",
    "dog": "hound",
    "yard": "green",
    "wicket": "hatch",
}
STORIES = {
    f"{rules}-{old}": f"{rules}-{new}" for rules in RULES for old, new in (("out", "away"), ("road", "way"))
}


def swapped(text, names):
    return re.sub(rf"\b({'|'.join(names)})\b", lambda found: names[found[0]], text)


def rename(folder, names):
    for path in [*folder.rglob("*.yaml"), *folder.rglob("*.tmx")]:
        if path.name != "pack.yaml":
            path.write_text(swapped(path.read_text(encoding="utf-8"), names), encoding="utf-8")
        if path.suffix == ".tmx":
            path.rename(path.with_stem(names.get(path.stem, path.stem)))


def rewrite(folder, change):
    for path in folder.rglob("*.yaml"):
        path.write_text(yaml.safe_dump(change(yaml.safe_load(path.read_bytes())), sort_keys=False))


def declared(folder):
    rename(folder, SHARED | OWN | STORIES)
    own = {f"{rules}-away/{old}": new for rules in RULES for old, new in OWN.items()}
    manifest = {"format": 1, "id": "toll", "title": "The Toll", "renamed": SHARED | STORIES | own}
    (folder / "pack.yaml").write_text(yaml.safe_dump(manifest))


def gained_and_reordered(folder):
    def change(sections):
        for name in ("enemies", "monsters", "records", "flags", "entries", "encounters"):
            if things := sections.get(name):
                sections[name] = {"another": next(iter(things.values())), **dict(reversed(things.items()))}
        return dict(reversed(sections.items()))

    rewrite(folder, change)


def without_the_combat(folder):
    def change(sections):
        sections.get("encounters", {}).get("tollgate", {}).pop("combat", None)
        return sections

    rewrite(folder, change)


def with_frail_geese(folder):
    for name, hp in (("quest.yaml", "hp: 9"), ("d20.yaml", "hp: 19")):
        (folder / name).write_text((folder / name).read_text().replace(hp, "hp: 1"))


def undeclared(*keys):
    """To a save, what is renamed without a word has gone."""
    names = SHARED | OWN | {f"{rules}-home": f"{rules}-back" for rules in RULES} | STORIES
    return lambda folder: rename(folder, {old: names[old] for old in names if old.endswith(keys)})


EDITS = {
    "none": lambda folder: None,
    "declared": declared,
    "gained": gained_and_reordered,
    "things": undeclared(
        "goose", "pasty", "paid", "muddy", "pole", "lifted", "noticed", "dog", "yard", "wicket"
    ),
    "encounter": undeclared("tollgate"),
    "combat": without_the_combat,
    "first adventure": undeclared("-out"),
    "second adventure": undeclared("-home"),
    "campaign": undeclared("-road"),
    "both": undeclared("-road", "-out"),
    "frail": with_frail_geese,
}


@pytest.fixture(scope="module")
def box_after(tmp_path_factory):
    @cache
    def edited(edit):
        EDITS[edit](folder := Path(shutil.copytree(FIRST / "toll", tmp_path_factory.mktemp("edit") / "toll")))
        return load(folder).box

    return edited


def pytest_generate_tests(metafunc):
    """The d20 rule sets share their fitting, so one stands for all of them in a quick run."""
    if "rules" in metafunc.fixturenames:
        metafunc.parametrize("rules", RULES if metafunc.config.getoption("--full") else ("quest", "guard"))


@pytest.fixture
def opened(box_after, tmp_path, rules):
    def open_after(edit, moment, journal=True):
        path = copy_of(FIRST / "saves" / f"{rules}-{moment}.json", tmp_path)
        if not journal:
            Path(f"{path}.journal").unlink()
        return Sitting.resume(box_after(edit), path)

    return open_after


def as_saved(rules, moment):
    return json.loads((FIRST / "expected.json").read_bytes())[f"{rules}-{moment}"]


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_pack_that_has_gained_and_reordered_things_goes_unnoticed(opened, rules, moment):
    sitting = opened("gained", moment)
    assert (sitting.notices, facts(sitting.game)) == ([], as_saved(rules, moment))


@pytest.mark.parametrize("moment", ["combat", "between"])
def test_a_save_follows_every_rename_that_its_pack_declares(opened, rules, moment):
    before, after = (opened(edit, moment) for edit in ("none", "declared"))
    assert after.notices == []
    # A figure on the map keeps the id that it came with.
    old, new = (json.dumps(snapshots.as_json(each.game.table.state)) for each in (before, after))
    names = SHARED | OWN | STORIES
    assert swapped(new, {"goose": "swan", "dog": "hound"}) == swapped(old, names)
    assert not re.search(rf'({"|".join(names)})"', new)
    play_on(after.game, 5)


def test_a_rename_in_the_middle_of_an_action_starts_it_again(opened):
    sitting = opened("declared", "challenge")
    [notice] = sitting.notices
    assert "the last action starts again" in notice
    assert "beam" in {option.challenge for option in sitting.game.decision.options}


def test_what_is_gone_is_named_once_and_the_save_as_it_was_is_kept(opened, box_after, rules, tmp_path):
    sitting, name = opened("things", "combat"), f"{rules}-combat.json"
    [notice] = sitting.notices
    for gone in ("toll:goose", "toll:pasty", "toll:paid", "muddy", "pole"):
        assert f"'{gone}' is gone" in notice
    # The d20 dog has the goose's numbers, and goes with them.
    assert ("'dog' is gone" in notice) == (rules == "quest")
    assert f"kept as {tmp_path / name}.original-1" in notice
    assert (tmp_path / f"{name}.original-1").read_bytes() == (FIRST / "saves" / name).read_bytes()
    assert (len(sitting.game.table.enemy_ids()), sitting.game.table.state.encounter) == (0, "tollgate")
    assert Sitting.resume(box_after("things"), tmp_path / name).notices == []
    original = Sitting.resume(box_after("none"), tmp_path / f"{name}.original-1")
    assert facts(original.game) == as_saved(rules, "combat")


@pytest.mark.parametrize(
    ("edit", "moment", "told", "adventure", "encounter"),
    [
        (
            "combat",
            "combat",
            "'tollgate' is gone, so play goes on from the start of “The Toll",
            "out",
            "tollgate",
        ),
        (
            "encounter",
            "combat",
            "'tollgate' is gone, so play goes on from the start of “The Mile",
            "out",
            "milestone",
        ),
        ("encounter", "challenge", "'tollgate' is gone, so the adventure starts again", "out", None),
        ("first adventure", "combat", "-out' is gone, so the campaign starts again", "away", None),
        ("first adventure", "between", "-out' is gone.", "home", None),
        ("second adventure", "between", "-home' is gone, so the party chooses its way again", "out", None),
        ("campaign", "combat", "-road' is gone.", "out", "tollgate"),
    ],
)
def test_a_game_whose_place_has_gone_is_set_back_no_further_than_it_must(
    opened, rules, edit, moment, told, adventure, encounter
):
    """Only the saves in combat have their journals, which is what an encounter is taken up from."""
    sitting = opened(edit, moment)
    state = sitting.game.table.state
    assert told in sitting.notices[-1]
    assert (state.adventure, state.encounter) == (f"toll:{rules}-{adventure}", encounter)
    assert len(state.heroes) == len(opened("none", moment).game.table.state.heroes)


def test_an_adventure_that_starts_again_does_not_count_its_records_twice(opened):
    assert play_to(opened("encounter", "challenge"), "read").game.table.state.records == {"toll:paid": 1}


def test_a_hurt_enemy_does_not_fall_because_its_card_was_changed(opened):
    table = opened("frail", "combat").game.table
    assert [table.health(enemy) for enemy in table.enemy_ids()] == [1] * len(table.enemy_ids()) != []


def test_a_game_with_no_story_left_is_refused_untouched(opened, rules, tmp_path):
    with pytest.raises(RefusalError, match=f"the adventure 'toll:{rules}-out'.*the pack 'toll'"):
        opened("both", "challenge")
    [file] = tmp_path.glob("*.json*")
    assert file.read_bytes() == (FIRST / "saves" / file.name).read_bytes()


def test_a_save_from_any_decision_opens_after_any_of_these_and_plays_on(box_after, rules, tmp_path, size):
    sitting, bot, saves = (
        keep.start(box_after("none"), rules, path := tmp_path / "game.json"),
        BOTS["brawler"](1),
        [],
    )
    while sitting.game.decision and len(saves) < size(3, 500):
        sitting.answer(bot.choose(sitting.game).id)
        saves.append(path.read_bytes())
    edits = [edit for edit in EDITS if edit != "both"]
    for number, save in enumerate(saves):
        path.write_bytes(save)
        for edit in edits[number % 3 :: 3]:
            play_on(Sitting.resume(box_after(edit), path, to_read=True).game, size(1, 8))


def test_a_state_that_fits_is_left_exactly_as_it_is(rules, size):
    box = load().box
    adventures = [key for key, each in box.adventures.items() if each.outline.rules == rules]
    for seed, adventure in enumerate(adventures[: size(1, None)]):
        game, bot = Game(rulesets.set_table(box, seed, adventure=adventure)), BOTS["random"](seed)
        for _ in range(size(15, 400)):
            if game.decision:
                game.answer(bot.choose(game).id)
                assert refit_save(game.bookmark.state, box) == (game.bookmark.state, [])


def test_a_state_still_fits_from_one_adventure_to_the_next(box_after, rules):
    box = box_after("none")
    game, bot = keep.start(box, rules, None).game, BOTS["brawler"](1)
    while game.decision:
        game.answer(bot.choose(game).id)
        if game.table.state.phase != "combat":
            assert refit_save(game.bookmark.state, box) == (game.bookmark.state, [])
    assert game.table.state.route == (f"toll:{rules}-out", f"toll:{rules}-home")


def test_a_class_follows_its_renames_through_several_versions_and_is_needed(mill, path):
    play_to(mill.start(path), "turn")
    mill.rename("miller", "baker")
    with pytest.raises(RefusalError, match="the class 'mill:miller'"):
        mill.resume(path)
    mill.edit("pack.yaml", "title:", "renamed: {Miller: grinder, grinder: baker}\ntitle:")
    assert mill.resume(path).game.table.state.heroes["mill:wren"].hero_class == "mill:baker"


def test_a_token_and_a_space_that_have_gone_are_named(mill, path):
    play_to(mill.start(path), "turn").answer("move loft")
    mill.rename("flour", "chaff")
    mill.rename("loft", "attic")
    sitting = mill.resume(path)
    assert (
        "The token 'mill:flour' is gone. The space 'loft' is gone, so all in it is now in 'door'."
        in sitting.notices[0]
    )
    assert set(sitting.game.table.state.spaces.values()) == {"door"}


def test_a_d20_choice_that_has_gone_is_made_again(box_after, tmp_path):
    box = box_after("none")
    state = Sitting.resume(
        box, copy_of(FIRST / "saves" / "tactical-combat.json", tmp_path)
    ).game.bookmark.state
    background = next(iter(state.heroes.values())).build.one("background")
    written = json.dumps(snapshots.as_json(state)).replace(f'"{background}"', '"lamplighter"')
    fitted, notes = refit_save(snapshots.from_json(json.loads(written)), box)
    assert "The choice 'lamplighter' is gone" in notes[0]
    assert all(
        hero.build.one("background") in box.shelves["tactical"].cards for hero in fitted.heroes.values()
    )
    play_on(Game(rulesets.reopen(box, fitted)), 5)


@pytest.mark.parametrize(("edit", "phase"), [("declared", "combat"), ("map", "skirmish")])
def test_a_skirmish_follows_its_map_or_is_set_up_again(box_after, rules, path, monkeypatch, edit, phase):
    monkeypatch.setitem(EDITS, "map", undeclared("turnpike"))
    rulebook = rulesets.named(rules)
    table = rulebook.set_skirmish(box_after("none"), 1, enemies=["toll:goose"], map="toll:turnpike")
    play_to(Sitting.start(table, path), "turn")
    game = Sitting.resume(box_after(edit), path).game
    assert game.table.state.phase == phase
    play_on(game, 5)


@pytest.mark.parametrize(
    ("renamed", "cause"),
    [
        (
            "spade: shovl",
            "Nothing is called 'shovl', so a saved game would lose its 'spade'. Did you mean 'shovel'?",
        ),
        ("indoors: inside", "as in 'rats/indoors'"),
        ("mice/indoors: inside", "must begin with the id that an adventure"),
        ("a: b, b: a", "Nothing is called"),
    ],
)
def test_check_warns_of_a_rename_that_leads_nowhere(mill, renamed, cause):
    mill.edit("pack.yaml", "title:", f"renamed: {{rats/attic: loft, vole: rat, {renamed}}}\ntitle:")
    found = [each for each in inspect(mill.folder).problems if each.file.endswith("pack.yaml")]
    assert [(each.severity, each.line, cause in each.message) for each in found] == [
        ("warning", 3, True)
    ] * renamed.count(":")
