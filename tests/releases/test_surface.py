"""The public surface may grow and never shrink, and the manual names all of it."""

import json
from pathlib import Path

import pytest

from plyproof_server.storage.tables import metadata
from tests.releases.surface import broken_promises, surface

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"
APP_FILES = {"route GET /", "route GET /{name}", "route GET /assets/{name}"}
COLUMNS = {
    "reviews": "id token_hash submission_hash status reason regraded created_at document",
    "backlog": "number review_id client turn opened place owner",
    "fingerprints": "search lines",
    "disagreements": "number id created_at document",
}


@pytest.fixture(scope="module")
def current():
    return surface()


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("*/surface.json")), ids=lambda path: path.parent.name
)
def test_all_that_a_release_offered_is_still_there(current, path):
    assert broken_promises(json.loads(path.read_bytes()), current) == []


@pytest.mark.parametrize(
    ("names", "parameters", "kept"),
    [
        (["a", "b"], ["0:game", "1:book='x'", "2:version=None"], True),
        (["b"], ["0:game", "1:book='x'"], False),
        (["a"], ["0:game", "1:book='y'"], False),
        (["a"], ["0:game", "1:version=None", "2:book='x'"], False),
        (["a"], ["0:game", "1:book='x'", "*:version"], False),
    ],
    ids=["grown", "name gone", "other default", "argument moved", "new required argument"],
)
def test_only_growth_keeps_the_promise(names, parameters, kept):
    released = {"names": ["a"], "signatures": {"f": ["0:game", "1:book='x'"]}}
    later = {"names": names, "signatures": {"f": parameters}}
    assert (broken_promises(released, later) == []) is kept


def test_the_manual_names_all_that_is_public(current):
    manual = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    spellings = {
        "name": lambda name: f"`{name.rpartition('.')[2]}",
        "command": lambda name: f"plyproof {name}",
        "flag": lambda name: name.split()[1],
        "setting": lambda name: f"`{name}`",
        "route": lambda name: f"`{name}`",
        "cause": lambda name: f"`{name}`",
    }
    entries = (each.split(" ", 1) for each in set(current["names"]) - APP_FILES)
    wanted = {spellings[kind](name) for kind, name in entries if kind in spellings}
    assert sorted(text for text in wanted if text not in manual) == []


def test_the_tables():
    """A change needs a new migration: deployed databases have run the first."""
    tables = {name: " ".join(table.c.keys()) for name, table in metadata.tables.items()}
    assert tables == COLUMNS
