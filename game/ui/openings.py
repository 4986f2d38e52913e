"""The ways into a game. The engine is imported only here and only now, so that the title opens at once."""

import secrets
from typing import TYPE_CHECKING

from game.core.problems import RefusalError
from game.saves import slots
from game.sharing import labels, resuming

if TYPE_CHECKING:
    from game.packs.library import Library
    from game.quest.rules import Quest
    from game.saves.rerun import Reel
    from game.ui.screens.adventure import AdventureScreen
    from game.ui.stage import Layer, Stage


def campaign(stage: "Stage", name: str = "") -> "AdventureScreen":
    """The built-in campaign, from the choice of a party."""
    from game.packs.library import load
    from game.quest.rules import set_table

    library = load()
    table = set_table(
        library.box, secrets.randbits(63), campaign=next(iter(library.box.campaigns)), name=name
    )
    return sit_down(stage, library, table)


def skirmish(stage: "Stage", party_of: slots.Header | None = None) -> "AdventureScreen":
    """From its setting up. The party of a saved game is copied, and that game is left as it is."""
    from game.packs.library import load
    from game.quest.rules import set_skirmish
    from game.saves.sitting import saved_party

    library = resuming.library_for(party_of) if party_of else load()
    party = saved_party(library.box, party_of.path) if party_of else None
    level = max(hero.level for hero in party.values()) if party else 1
    return sit_down(stage, library, set_skirmish(library.box, secrets.randbits(63), level=level, party=party))


def from_pack(stage: "Stage", pack: str, story: labels.Story | None = None) -> "AdventureScreen":
    """A campaign or an adventure of an installed pack, or else a skirmish with it."""
    from game.quest.rules import set_skirmish, set_table

    library, seed = labels.open_pack(pack), secrets.randbits(63)
    if story is None:
        table = set_skirmish(library.box, seed)
    elif story.kind == "campaign":
        table = set_table(library.box, seed, campaign=story.id)
    else:
        table = set_table(library.box, seed, adventure=story.id)
    return sit_down(stage, library, table)


def sit_down(stage: "Stage", library: "Library", table: "Quest") -> "AdventureScreen":
    from game.saves.sitting import Sitting
    from game.story.showing import sheet
    from game.ui.screens.adventure import AdventureScreen

    table.state.name = slots.free_name(sheet(table).name)
    return AdventureScreen(
        stage, library, lambda watch: Sitting.start(table, slots.new_path(), library.packs, watch)
    )


def saved_game(stage: "Stage", header: slots.Header) -> "AdventureScreen":
    from game.saves.sitting import Sitting
    from game.ui.screens.adventure import AdventureScreen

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


def compendium(stage: "Stage") -> "Layer":
    """Of all that any saved game has met, worded at the highest level that one has reached."""
    from game.packs.library import load
    from game.quest.rules import set_skirmish
    from game.saves.sitting import met_in
    from game.story.compendium import compile_for
    from game.ui.screens.compendium import CompendiumBook

    games = slots.games()
    table = set_skirmish(load().box, 0, level=max((game.level for game in games), default=1))
    table.state.met, table.state.enemies_met = met_in(game.path for game in games)
    return CompendiumBook(stage, compile_for(table))
