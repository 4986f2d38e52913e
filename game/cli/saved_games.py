"""`lanterns saves`"""

import click

from game.cli import options, output
from game.core import words
from game.core.problems import did_you_mean
from game.saves import slots
from game.sharing import resuming


@click.command("saves")
@click.option("--delete", metavar="NAME", help="Delete this game, after asking.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@options.json_option
def saved_games(delete: str | None, yes: bool, as_json: bool) -> None:
    """List your saved games, or delete one."""
    if delete is not None:
        _delete(delete, yes)
    games, unreadable = slots.survey()
    if as_json:
        output.say_json([*map(_as_json, games), *map(_unreadable_as_json, unreadable)])
    elif delete is None:
        advice = ["To go on with one: lanterns text --name NAME"] * bool(games)
        output.say(*[*map(_line, games), *map(_line, unreadable), *advice] or ["No saved games."])


def saved_game(name: str) -> slots.Header:
    game = slots.named(name)
    if game is None:
        hint = did_you_mean(name, [each.name for each in slots.games()])
        raise click.UsageError(f"There is no saved game called '{name}'.{hint}")
    return game


def _delete(name: str, yes: bool) -> None:
    game = next((each for each in slots.survey()[1] if each.name == name), None) or saved_game(name)
    if not yes:
        output.notice(_line(game))
        yes = output.confirmed("Delete it for good?")
    if yes:
        slots.delete(game.path)
    output.notice(f"{game.name} is {'deleted' if yes else 'kept'}.")


def _line(game: slots.Header | slots.Unreadable) -> str:
    if isinstance(game, slots.Unreadable):
        return game.cause
    state = f", {game.result}" if game.result else f", at {game.place}" if game.place else ""
    lacking = f" It {resuming.needs(lost)}." if (lost := resuming.missing(game)) else ""
    damage = f" {resuming.offer(game)} Opening the game offers it." if game.damage else ""
    return (
        f"{game.name}: {game.adventure}{state}. {words.listed(game.party)}, level {game.level}. "
        f"Saved {game.saved:%d %b %Y, %H:%M}.{lacking}{damage}"
    )


def _as_json(game: slots.Header) -> dict[str, object]:
    plain = {key: getattr(game, key) for key in ("name", "adventure", "level", "party", "place", "result")}
    return {
        **plain,
        "saved": game.saved.isoformat(timespec="seconds"),
        "file": str(game.path),
        "missing_packs": resuming.missing(game),
        "problem": resuming.offer(game) if game.damage else None,
        "opens": True,
    }


def _unreadable_as_json(file: slots.Unreadable) -> dict[str, object]:
    unknown = dict.fromkeys(("adventure", "level", "place", "result", "saved"))
    known = {"name": file.name, "party": [], "file": str(file.path), "missing_packs": []}
    return {**unknown, **known, "problem": file.cause, "opens": False}
