"""`plyproof review`: grades games with the engine that the browser runs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from plyproof import Game, Refusal, Review, encode_review, write_pgn
from plyproof.model.errors import EngineError
from plyproof.rulebooks import DEFAULT_RULEBOOK, RULEBOOKS
from plyproof_server import Reviewer
from plyproof_server.cli.files import file_argument, format_option, read_file
from plyproof_server.cli.pgn_input import encoding_option, entries_in, read_with_remarks
from plyproof_server.cli.review_text import review_text

_FORMATS: dict[str, Callable[[Review], str]] = {
    "text": review_text,
    "json": lambda review: encode_review(review).decode(),
    "pgn": lambda review: write_pgn(review).rstrip() + "\n",
}

rulebook_option = click.option(
    "--rulebook",
    type=click.Choice(list(RULEBOOKS)),
    default=DEFAULT_RULEBOOK,
    show_default=True,
    help="The rules to grade by.",
)
jobs_option = click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(min=1),
    help="Engines to run at once.  [default: one a core]",
)
no_cache_option = click.option(
    "--no-cache", is_flag=True, help="Neither read nor write the search cache."
)


@click.command("review")
@file_argument
@encoding_option
@rulebook_option
@click.option(
    "--game", "number", metavar="N", type=click.IntRange(min=1), help="Only this game, from 1."
)
@jobs_option
@no_cache_option
@format_option("json prints one review document a line; pgn, the annotated games.", list(_FORMATS))
def command(
    file: BinaryIO,
    encoding: str | None,
    rulebook: str,
    number: int | None,
    jobs: int | None,
    no_cache: bool,
    format_: str,
) -> None:
    """Review the games in FILE, or in standard input for -."""
    entries = list(entries_in(read_file(file), encoding))
    if number is not None and number > len(entries):
        raise click.BadParameter(f"the file has {len(entries)} game(s).", param_hint="--game")
    refused = False
    with Reviewer(jobs, cache=not no_cache) as reviewer:
        for entry in entries if number is None else [entries[number - 1]]:
            title = f"Game {entry.index} of {len(entries)}"
            outcome = _review(reviewer, read_with_remarks(entry), rulebook, title)
            if isinstance(outcome, Review):
                click.echo(_FORMATS[format_](outcome))
            else:
                refused = True
                click.echo(outcome, err=True)
    if refused:
        raise SystemExit(1)


def _review(reviewer: Reviewer, game: Game | Refusal, rulebook: str, title: str) -> Review | str:
    """The review, or why there is none."""
    if isinstance(game, Refusal):
        return game.message
    try:
        with progress_bar(title) as on_progress:
            return reviewer.review(game, rulebook, on_progress)
    except EngineError as error:
        return f"{title}: {error}"


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """On a terminal only, so that a script's error log stays clean."""
    console = Console(stderr=True)
    columns = (TextColumn(title), BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(title)
        yield lambda done, expected: bar.update(task, completed=done, total=expected)
