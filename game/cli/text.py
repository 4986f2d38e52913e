"""`lanterns text`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli import options
from game.cli.start import Start, start_options
from game.cli.wanted import Wanted
from game.core.problems import RefusalError

if TYPE_CHECKING:
    from game.story.state import Difficulty


@click.command()
@options.pack_option
@options.adventure_option
@options.campaign_option
@start_options
@options.fight_option
@click.option("--skirmish", is_flag=True, help="Set up a skirmish: its party, level, map and enemies.")
@options.level_option
@options.map_option
@options.rules_option
@options.difficulty_option
@options.seed_option
@options.language_option
@click.option("--name", metavar="NAME", help="Go on with the saved game of this name, or start one.")
@click.option(
    "--save", type=options.ANY_PATH, metavar="FILE", help="Save here at every decision; resume if it exists."
)
@click.option("--restore", is_flag=True, help="If the save is damaged, go on from its backup without asking.")
@options.json_option
def text(
    packs: tuple[Path, ...],
    adventure: str | None,
    campaign: str | None,
    start: Start,
    fight: str | None,
    skirmish: bool,
    level: int | None,
    arena: str | None,
    rules: str | None,
    difficulty: "Difficulty",
    seed: int,
    name: str | None,
    save: Path | None,
    restore: bool,
    as_json: bool,
) -> None:
    """Play in the terminal, or with a screen reader."""
    wanted = Wanted(
        adventure, campaign, fight, level, arena, skirmish, start, difficulty=difficulty, rules=rules
    )

    from game.cli.terminal import conversation, opening, protocol
    from game.saves import slots

    name = None if name is None else opening.tidied(name)
    known = slots.named(name) if name and not save else None
    # A person's game is always kept. A script or an author may play thousands, and says if they want them.
    unkept = (as_json or wanted.is_a_trial) and not name
    path = known.path if known else save if save or unkept else slots.new_path()
    if path and path.exists():
        game = slots.header(path)
        if game.damage and not restore:
            opening.offer_the_backup(game, ask=not as_json)
        sitting = opening.resume(game, packs, wanted)
    else:
        sitting = opening.start(path, packs, wanted, seed, name, listed=bool(path) and not save)
    if as_json:
        protocol.play(sitting)
    else:
        conversation.Conversation(sitting, path).play()
    if path and sitting.game.decision and not sitting.keep():
        raise RefusalError(f"The game could not be saved in {path}.")
