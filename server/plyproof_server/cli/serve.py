"""`plyproof serve`."""

import click

from plyproof_server.cli.database import database_option
from plyproof_server.settings import read_settings


@click.command("serve")
@click.option(
    "--host",
    metavar="HOST",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on.",
)
@click.option(
    "--port",
    metavar="PORT",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free port.",
)
@database_option
def command(host: str, port: int, database: str | None) -> None:
    """Serve the app, and check, store and audit shared reviews."""
    from plyproof_server.serving import serve  # slow to import, and `--help` loads this file

    serve(host, port, read_settings(database))
