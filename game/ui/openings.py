"""The ways into a game. The engine is imported only here and only now, so that the title opens at once."""

import gc
import secrets
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from game.core.collecting import no_collecting
from game.core.problems import RefusalError
from game.saves import slots
from game.sharing import labels, resuming

if TYPE_CHECKING:
    from game.packs.library import Library
    from game.saves.rerun import Reel
    from game.story.table import Table
    from game.ui.screens.adventure import AdventureScreen
    from game.ui.stage import Layer, Stage


def make_ready() -> None:
    """What every game needs. It is done behind the title, on another thread."""
    with no_collecting(), suppress(RefusalError):
        import_module("game.ui.screens.adventure")
        import_module("game.art.maps.recipes").lights()
        # A fault in the content is told when a game is opened.
        import_module("game.packs.library").load_built_in()
        # All of this lasts, and each sweep through it would hold up a frame for a tenth of a second.
        gc.freeze()


def campaign(stage: "Stage", name: str = "") -> "AdventureScreen":
    """The built-in Quest campaign, from the choice of a party."""
    from game import rulesets
    from game.packs.library import load

    box = load().box
    key = next(key for key in box.campaigns if rulesets.for_story(box, campaign=key) is rulesets.QUEST)
    return story(stage, campaign=key, name=name)


def story(
    stage: "Stage", adventure: str | None = None, campaign: str | None = None, name: str = ""
) -> "AdventureScreen":
    """A built-in adventure or campaign of any rule set, from the choice of a party."""
    from game.packs.library import load
    from game.rulesets import set_table

    library = load()
    table = set_table(library.box, secrets.randbits(63), adventure=adventure, campaign=campaign, name=name)
    return sit_down(stage, library, table)


def skirmish(stage: "Stage", party_of: slots.Header | None = None, rules: str = "quest") -> "AdventureScreen":
    """From its setting up. The party of a saved game is copied, and brings its rules with it."""
    from game import rulesets
    from game.packs.library import load
    from game.saves.reopening import saved_state

    library, seed = resuming.library_for(party_of) if party_of else load(), secrets.randbits(63)
    if party_of is None:
        return sit_down(stage, library, rulesets.named(rules).set_skirmish(library.box, seed))
    state = saved_state(library.box, party_of.path)
    rulebook = rulesets.of(state)
    level = max((member.level for member in rulebook.members(state)), default=1)
    table = rulebook.set_skirmish(library.box, seed, level=level, party=rulebook.party(state))
    return sit_down(stage, library, table)


def from_pack(stage: "Stage", pack: str, story: labels.Story | None = None) -> "AdventureScreen":
    """A campaign or an adventure of an installed pack, or else a skirmish with its enemies."""
    from game.rulesets import QUEST, RULEBOOKS, set_table

    library, seed = labels.open_pack(pack), secrets.randbits(63)
    if story is None:
        rulebook = next(
            (each for each in RULEBOOKS.values() if library.own(each.enemies(library.box))), QUEST
        )
        table = rulebook.set_skirmish(library.box, seed)
    elif story.kind == "campaign":
        table = set_table(library.box, seed, campaign=story.id)
    else:
        table = set_table(library.box, seed, adventure=story.id)
    return sit_down(stage, library, table)


def sit_down(stage: "Stage", library: "Library", table: "Table") -> "AdventureScreen":
    from game.saves.sitting import Sitting
    from game.story.showing import sheet
    from game.ui.screens.adventure import AdventureScreen

    table.state.name = slots.free_name(sheet(table).name)
    return AdventureScreen(
        stage, library, lambda watch: Sitting.start(table, slots.new_path(), library.packs, watch)
    )


def saved_game(stage: "Stage", header: slots.Header) -> "AdventureScreen":
    from game.art.table import keepsakes
    from game.saves.sitting import Sitting
    from game.ui.screens.adventure import AdventureScreen

    if not stage.has_sat_down:
        keepsakes.bring_back(keepsakes.TABLE)
    library = resuming.library_for(header)
    screen = AdventureScreen(
        stage, library, lambda watch: Sitting.resume(library.box, header.path, watch, library.packs)
    )
    screen.recall()
    return screen


def rerun(stage: "Stage", library: "Library", afterwards: "Layer", reel: "Reel") -> None:
    from game.ui.screens import dialogs
    from game.ui.screens.rerun import RerunScreen

    try:
        stage.show(RerunScreen(stage, library, reel, afterwards))
    except RefusalError as refusal:
        stage.open(dialogs.message(stage, reel.title, str(refusal)))


def compendium(stage: "Stage", rules: str = "quest") -> "Layer":
    """Of all that any saved game has met, worded at the highest level that one has reached."""
    from game import rulesets
    from game.packs.library import load
    from game.saves.reopening import met_in
    from game.story.compendium import compile_for
    from game.ui.screens.compendium import CompendiumBook

    games, rulebook = slots.games(), rulesets.named(rules)
    level = min(rulebook.top_level, max((game.level for game in games), default=1))
    table = rulebook.set_skirmish(load().box, 0, level=level)
    table.state.met, table.state.enemies_met = met_in((game.path for game in games), rules)
    return CompendiumBook(stage, compile_for(table))
