"""The entry point. Exit 0: all well; 1: something was refused; 2: wrong usage."""

import contextlib
import io
import signal
import sys
from collections.abc import Iterator
from importlib import import_module
from typing import Any

import click

from plyproof import PlyproofError
from plyproof_server.memory import limit_note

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
_CLOSED_PIPE = 141  # what a shell reports for SIGPIPE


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

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`--help` and `--version` print from here."""
        with _ending_plainly():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _ending_plainly():
            return super().invoke(ctx)


@contextlib.contextmanager
def _ending_plainly() -> Iterator[None]:
    try:
        yield
    except PlyproofError as error:
        raise click.ClickException(str(error)) from error
    except MemoryError as error:
        raise click.ClickException(f"There is not enough memory.{limit_note()}") from error
    except KeyboardInterrupt:
        # Click would exit with 1, and a shell loop stops only for a death by the signal.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)
    except OSError as error:
        # Python would try to flush it once more on its way out.
        with contextlib.suppress(OSError):
            sys.stdout.close()
        if isinstance(error, BrokenPipeError):
            raise SystemExit(_CLOSED_PIPE) from error
        raise click.ClickException(str(error)) from error


@click.group(
    cls=_Commands, name="plyproof", context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="plyproof")
def main() -> None:
    """Chess game review, with the same grades on every device."""
    # JSON and PGN are UTF-8, whatever the locale says.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
