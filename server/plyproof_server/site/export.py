"""Copies the built app to a folder, for any static host."""

import shutil
from pathlib import Path

from plyproof_server.site import SiteError, built_app

# Names what an export wrote, so that the next one replaces those files and no others.
_LISTING = ".plyproof-files"


def export_site(folder: Path) -> None:
    """Leaves other files in the folder alone, and refuses to overwrite one."""
    app = built_app()
    names = {path.relative_to(app).as_posix() for path in app.rglob("*") if path.is_file()}
    try:
        listing = folder / _LISTING
        present = {path.relative_to(folder).as_posix() for path in _candidates(folder)}
        listed = listing.read_text(errors="replace").splitlines() if listing.exists() else []
        earlier = present.intersection(listed)
        if foreign := sorted(names & present - earlier):
            raise SiteError(
                f"{folder / foreign[0]} is not from an earlier export and would be overwritten. "
                "Nothing was written. Choose another folder."
            )
        (folder / "assets").mkdir(parents=True, exist_ok=True)
        listing.write_text("\n".join(sorted(names | earlier)))
        # A host may be serving the folder: the files that name the others go last.
        for name in sorted(names, key=lambda name: (name.startswith("sw.js"), "/" not in name)):
            shutil.copyfile(app / name, folder / name)
        for name in earlier - names:
            (folder / name).unlink()
        listing.write_text("\n".join(sorted(names)))
        (folder / ".nojekyll").touch()
    except OSError as error:
        raise SiteError(f"The site cannot be written to {folder}: {error.strerror}.") from error


def _candidates(folder: Path) -> list[Path]:
    return [*folder.glob("*"), *folder.glob("assets/*")]
