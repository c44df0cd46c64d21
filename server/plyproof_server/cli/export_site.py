"""`plyproof export-site`."""

from pathlib import Path

import click

from plyproof_server.site.export import export_site


@click.command("export-site")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write the app as static files, for any host and sub-path."""
    export_site(folder)
    click.echo(f"The app is in {folder}. Serve it over HTTPS for offline use.", err=True)
