"""The list of commands. Each is imported only when it is asked for, to keep the title screen quick."""

from importlib import import_module

import click

from game.core.problems import did_you_mean

# Each is the function of that name in the module of that name.
_COMMANDS = {
    "play": "play",
    "text": "text",
    "saves": "saved_games",
    "chronicle": "chronicle",
    "reproduce": "reproduce",
    "simulate": "simulate",
    "new": "new",
    "schemas": "schemas",
    "vocabulary": "vocabulary",
    "translate": "translate",
    "check": "check",
    "pack": "pack",
    "install": "install",
    "uninstall": "uninstall",
    "packs": "installed_packs",
    "list": "list_adventures",
    "map": "show_map",
    "odds": "odds",
    "hero": "hero",
    "screenshot": "screenshot",
    "print": "print_and_play",
    "paint": "paint",
    "bench": "bench",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in _COMMANDS:
            ctx.fail(f"There is no command called '{cmd_name}'.{did_you_mean(cmd_name, _COMMANDS)}")
        name = _COMMANDS[cmd_name]
        command: click.Command = getattr(import_module(f"game.cli.{name}"), name)
        return command


@click.group(
    cls=_LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="four-lanterns", message="Four Lanterns %(version)s")
@click.pass_context
def lanterns(context: click.Context) -> None:
    """Four Lanterns, a cooperative fantasy board game. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        from game.ui import app

        app.run()
