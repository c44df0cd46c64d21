"""`plyproof disagreements`."""

from contextlib import closing
from pathlib import Path

import chess
import click
import msgspec

from plyproof.pgn.refusal import printable
from plyproof.review.sharing import MAX_COMMENT
from plyproof_server.cli.database import database_option
from plyproof_server.cli.files import format_option
from plyproof_server.disagreements.store import Filed, oldest_first
from plyproof_server.settings import read_settings
from plyproof_server.storage.address import DatabaseError, parse_url
from plyproof_server.storage.database import Database


@click.command("disagreements")
@database_option
@format_option("json prints one line for each, with its evidence.")
def command(database: str | None, format_: str) -> None:
    """List the labels that players have disputed, oldest first."""
    url = read_settings(database).database
    parsed = parse_url(url)
    # Opening would create the file, and the wrong path would look like having no disagreements.
    if parsed.drivername == "sqlite" and not Path(parsed.database or "").exists():
        raise DatabaseError(f"There is no database at {parsed.database}. Name it with --database.")
    found = False
    with closing(Database(url)) as opened:
        for filed in oldest_first(opened):
            click.echo(msgspec.json.encode(filed) if format_ == "json" else _as_text(filed))
            found = True
    if not found:
        click.echo("No disagreements have been sent.", err=True)


def _as_text(filed: Filed) -> str:
    board = chess.Board(filed.fen, chess960=filed.chess960)
    played = board.variation_san([board.parse_uci(filed.move)])
    lines = [
        f"{filed.created_at:%Y-%m-%d %H:%M} UTC  {filed.rulebook.id} {filed.rulebook.version}  "
        f"{played} is {filed.label}, expected {filed.expected}",
        f"  {filed.fen}",
        *(f"  > {printable(line, MAX_COMMENT)}" for line in filed.comment.splitlines()),
    ]
    return "\n".join(lines)
