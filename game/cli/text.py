"""`lanterns text`"""

from pathlib import Path

import click

from game.cli import options
from game.core.problems import RefusalError


@click.command()
@options.pack_option
@options.adventure_option
@options.campaign_option
@options.seed_option
@click.option(
    "--save", type=options.ANY_PATH, metavar="FILE", help="Save here at every decision; resume if it exists."
)
@options.json_option
def text(
    packs: tuple[Path, ...],
    adventure: str | None,
    campaign: str | None,
    seed: int,
    save: Path | None,
    as_json: bool,
) -> None:
    """Play in the terminal, or with a screen reader."""
    options.not_both(adventure, campaign)

    from game.cli.terminal import conversation, opening, protocol
    from game.saves import slots

    # A person's game is always kept. A script may play thousands, and says if it wants them.
    path = save if save or as_json else slots.new_path()
    if path and path.exists():
        sitting = opening.resume(path, packs, adventure, campaign)
    else:
        sitting = opening.start(path, packs, adventure, campaign, seed)
    if as_json:
        protocol.play(sitting)
    else:
        conversation.Conversation(sitting, path).play()
    if path and sitting.game.decision and not sitting.saved:
        raise RefusalError(f"The game could not be saved in {path}.")
