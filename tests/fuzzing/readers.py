"""Each of these spoils a sound file, in an empty folder, and has the game read and use it."""

import io
import json
import shutil
import zipfile
from functools import cache
from pathlib import Path

import yaml

from game import rulesets
from game.art.maps.survey import map_problems
from game.board.describe import describe
from game.core.driver import Game
from game.core.problems import BrokenFileError, RefusalError
from game.d20 import dice
from game.packs.builds import read_hero
from game.packs.finding import find_again
from game.packs.library import BUILT_IN_MAPS, CONTENT, inspect, load
from game.packs.tiled.reader import read_map
from game.printing import chronicle
from game.saves import slots, snapshots
from game.saves.format import fingerprint
from game.saves.reproducing import read_report
from game.saves.rerun import reels
from game.saves.sitting import Sitting
from game.sharing import resuming
from game.sharing.unzipping import unzip
from game.story.compendium import compile_for
from game.story.recap import previously
from tests.compatibility.toll import FIRST, RULES, copy_of, play_on
from tests.fuzzing import mangling

CASES = Path(__file__).parents[1] / "packs" / "tiled" / "cases"


@cache
def _toll():
    return load(FIRST / "toll").box


@cache
def _yaml(path):
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


@cache
def _decks():
    paths = sorted(CONTENT.rglob("*.yaml"))
    return [each for each in paths if "adventures" not in each.parts and each.name != "pack.yaml"]


def _spoil_yaml(rng, path, value):
    if rng.random() < 0.8:
        path.write_text(yaml.safe_dump(mangling.values_of(rng, value), sort_keys=False), encoding="utf-8")
    else:
        data = yaml.safe_dump(value, sort_keys=False, default_flow_style=None).encode()
        path.write_bytes(mangling.bytes_of(rng, data))


def _spoil_json(rng, data, mend=lambda value: value):
    if rng.random() < 0.2:
        return mangling.bytes_of(rng, data)
    return json.dumps(mend(mangling.values_of(rng, json.loads(data)))).encode()


def _checked(folder):
    library = inspect(folder)
    if errors := [each for each in library.problems if each.severity == "error"]:
        raise BrokenFileError(*errors)
    return library


def deck(rng, folder):
    """A few of the built-in cards, which between them use the whole vocabulary, as an author's own."""
    source = rng.choice(_decks())
    sections = {
        name: dict(rng.sample(list(things.items()), min(2, len(things)))) if name != "rules" else things
        for name, things in _yaml(source).items()
    }
    (folder / "pack.yaml").write_text("format: 1\nid: odd\ntitle: Odd\n")
    if rng.random() < 0.5:
        _spoil_yaml(rng, folder / "deck.yaml", sections)
    else:
        relatives = [_yaml(each) for each in _decks() if each.parent == source.parent]
        crossed = mangling.crossed(rng, sections, relatives)
        (folder / "deck.yaml").write_text(yaml.safe_dump(crossed, sort_keys=False))
    library = _checked(folder)
    for rulebook in rulesets.RULEBOOKS.values():
        shelf = library.box.shelves.get(rulebook.id, library.box)
        cards, enemies = tuple(library.own(shelf.cards)), tuple(library.own(rulebook.enemies(library.box)))
        if cards or enemies:
            table = rulebook.set_skirmish(library.box, 1, enemies=enemies[:1])
            table.state.met, table.state.enemies_met = cards, enemies
            compile_for(table)
            play_on(Game(table), 8 * bool(enemies))
            return


def story(rng, folder):
    rules = rng.choice(RULES)
    others = shutil.ignore_patterns(*(set(RULES) - {rules}), "translations")
    shutil.copytree(FIRST / "toll", folder, ignore=others, dirs_exist_ok=True)
    campaigns = _yaml(FIRST / "toll" / "campaigns.yaml")
    campaigns = {**campaigns, "campaigns": {"road": campaigns["campaigns"][f"{rules}-road"]}}
    (folder / "campaigns.yaml").write_text(yaml.safe_dump(campaigns))
    path = folder / rng.choice(("pack.yaml", "campaigns.yaml", *[f"{rules}/out/adventure.yaml"] * 6))
    _spoil_yaml(rng, path, yaml.load(path.read_bytes(), yaml.CBaseLoader))
    library = _checked(folder)
    for key in list(library.own(library.box.adventures))[-1:]:
        party = rulesets.for_story(library.box, adventure=key).suggested(library.box, key)
        play_on(Game(rulesets.set_table(library.box, 1, adventure=key, party=party)), 10)


def hero(rng, folder):
    rules = rng.choice(RULES[1:])
    premade = rng.choice(list(_yaml(CONTENT / rules / "heroes.yaml")["heroes"].values()))
    _spoil_yaml(rng, path := folder / "hero.yaml", {"format": 1, "rules": rules, **premade})
    read_hero(path, load())


def tiled_map(rng, folder):
    shutil.copytree(CASES, folder, dirs_exist_ok=True)
    shutil.copy(BUILT_IN_MAPS / "lanterns.tsx", folder)
    path = rng.choice(sorted(folder.glob("*.tm[xj]")) + [folder / "json-export.tmj"] * 4)
    parts = [each for each in read_map(path).sources if each.suffix != ".png" or rng.random() < 0.2]
    data = (spoilt := rng.choice(parts)).read_bytes()
    if spoilt.suffix == ".tmj":
        spoilt.write_bytes(_spoil_json(rng, data))
    else:
        by_bytes = spoilt.suffix == ".png" or rng.random() < 0.25
        spoilt.write_bytes((mangling.bytes_of if by_bytes else mangling.xml_of)(rng, data))
    describe(read_map(path, [folder]).board)


def painted_map(rng, folder):
    """With terrain, props and lights, which the small cases lack."""
    data = (BUILT_IN_MAPS / rng.choice(("salle.tmx", "dry-culvert.tmx", "gauge-house.tmx"))).read_bytes()
    data = data.replace(b'"lanterns.tsx"', f'"{(BUILT_IN_MAPS / "lanterns.tsx").as_posix()}"'.encode())
    (path := folder / "map.tmx").write_bytes(mangling.xml_of(rng, data))
    map_file = read_map(path, [folder, BUILT_IN_MAPS])
    list(map_problems(map_file))


def zip_file(rng, folder):
    data = (FIRST / "toll.zip").read_bytes()
    if rng.random() < 0.3:
        with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
            for name in ("pack.yaml", "a/b.yaml", "a/c.txt"):
                odd = f"{rng.choice(('x', 'a/', 'A/', 'pack.yaml/'))}{rng.choice(mangling.WORDS)}{name}"
                archive.writestr(odd if rng.random() < 0.3 else name, "id: odd")
        data = stream.getvalue()
    # Nearly all that is believed of a zip is in its index, at the end.
    cut = rng.choice((0, data.index(b"PK\x01\x02"), len(data) - 22))
    (folder / "odd.zip").write_bytes(data[:cut] + mangling.bytes_of(rng, data[cut:]))
    try:
        unzip(folder / "odd.zip", folder / "inner" / "pack")
    finally:
        assert {path.name for path in (*folder.iterdir(), *folder.glob("inner/*"))} <= {
            "odd.zip",
            "inner",
            "pack",
        }


def notation(rng, folder):
    pieces = (*mangling.WORDS, *"dD+-−–*x 0123456789", "2d6", "d20", " " * 40)
    written = "".join(rng.choices(pieces, k=rng.randint(1, 5)))
    try:
        rolled = dice.parse(written)
    except ValueError as error:
        raise RefusalError(str(error)) from error
    assert (rolled.count <= 99, rolled.sides <= 100, dice.parse(str(rolled))) == (True, True, rolled)
    # Nothing that was written has been passed over.
    assert sum(map(str.isalpha, written)) == bool(rolled.count)


def _signed(written):
    """Past the checksum, as the save of a faulty version would be."""
    if isinstance(written, dict):
        written.pop("checksum", None)
        written["checksum"] = fingerprint(written)
    return written


def _open(path):
    game = slots.header(path)
    resuming.missing(game), resuming.offer(game)
    sitting = Sitting.resume(_toll(), path)
    previously(sitting.game.table.view(), sitting.log()), reels(sitting.history())
    chronicle.page(sitting).encode()
    sitting.rename("Saved again")


def save(rng, folder):
    path = copy_of(rng.choice(sorted((FIRST / "saves").glob("*.json"))), folder)
    path.write_bytes(_spoil_json(rng, path.read_bytes(), _signed))
    _open(path)


def journal(rng, folder):
    path = copy_of(FIRST / "saves" / f"{rng.choice(RULES)}-combat.json", folder)
    lines = (history := Path(f"{path}.journal")).read_bytes().splitlines()
    for number in rng.sample(range(len(lines)), 3):
        lines[number] = _spoil_json(rng, lines[number])
    history.write_bytes(b"\n".join(lines))
    _open(path)


def report(rng, folder):
    written = json.loads((FIRST / "report.json").read_bytes())
    del written["game"]["moves"][2:]
    (path := folder / "report.json").write_bytes(_spoil_json(rng, json.dumps(written).encode()))
    # No further, since playing it is meant to raise whatever the rules raise.
    if played := read_report(path).game:
        find_again(played.packs, ())
        snapshots.from_json(played.state)
