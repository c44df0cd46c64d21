"""The entry point. Exit 0: all well; 1: something was refused; 2: wrong usage."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from plyproof import PlyproofError

_COMMANDS = (
    "review",
    "games",
    "leaks",
    "verify",
    "serve",
    "export-site",
    "worker",
    "disagreements",
)


class _Commands(click.Group):
    """Imports only the command that runs: the server's libraries take a second to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = f"plyproof_server.cli.{cmd_name.replace('-', '_')}"
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(module).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except PlyproofError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, name="plyproof")
@click.version_option(package_name="plyproof")
def main() -> None:
    """Chess game review, with the same grades on every device."""
    # JSON and PGN are UTF-8, whatever the locale says.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
