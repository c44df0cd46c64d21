"""The --database option of the server's commands."""

import click

from plyproof_server.storage.address import DatabaseError, parse_url


def _checked(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    try:
        if url is not None:
            parse_url(url)
    except DatabaseError as error:
        raise click.BadParameter(str(error)) from error
    return url


database_option = click.option(
    "--database",
    metavar="URL",
    callback=_checked,
    help="sqlite:///path or postgresql://user@host/name. "
    "Without it: PLYPROOF_DATABASE, else a SQLite file in your data folder.",
)
