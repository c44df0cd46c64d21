"""`plyproof games`: what a file holds, without the engine."""

from typing import BinaryIO

import click
import msgspec

from plyproof import Game
from plyproof.pgn import Refusal
from plyproof.pgn.refusal import printable
from plyproof_server.cli.files import file_argument, format_option, read_file
from plyproof_server.cli.pgn_input import encoding_option, entries_in, read_with_remarks


@click.command("games")
@file_argument
@encoding_option
@format_option("json prints one line a game, with its moves.")
def command(file: BinaryIO, encoding: str | None, format_: str) -> None:
    """List the games in FILE, or in standard input for -."""
    refused = False
    for entry in entries_in(read_file(file), encoding):
        index, game = entry.index, read_with_remarks(entry)
        if isinstance(game, Refusal):
            refused = True
            click.echo(game.message, err=True)
            if format_ == "json":
                click.echo(msgspec.json.encode({"index": index, "error": game.message}).decode())
        else:
            click.echo(_as_json(index, game) if format_ == "json" else _as_text(index, game))
    if refused:
        raise SystemExit(1)


def _as_json(index: int, game: Game) -> str:
    row = {
        "index": index,
        "white": game.tags.get("White", "?"),
        "black": game.tags.get("Black", "?"),
        "result": game.tags.get("Result", "*"),
        "fen": game.fen,
        "chess960": game.chess960,
        "moves": game.moves,
    }
    return msgspec.json.encode(row).decode()


def _as_text(index: int, game: Game) -> str:
    white, black, event, date = (
        printable(game.tags.get(name, "").strip("?. "))
        for name in ("White", "Black", "Event", "Date")
    )
    plies = "1 ply" if len(game.moves) == 1 else f"{len(game.moves)} plies"
    result = printable(game.tags.get("Result", "*"))
    columns = (f"{index:>4}", f"{white or '?'} – {black or '?'}", result, plies, event, date)
    return "  ".join(filter(None, columns))
