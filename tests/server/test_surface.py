"""What released versions have promised. Add to these lists; never rename or remove."""

from pathlib import Path
from typing import get_args

import click
import msgspec

import plyproof
import plyproof_server
from plyproof.verify import Cause
from plyproof_server.cli.main import main
from plyproof_server.http.problems import HttpCause
from plyproof_server.openapi import document
from plyproof_server.settings import Settings
from plyproof_server.storage.tables import metadata
from tests.server.harness import client_of_app

DOCS = Path(__file__).parents[2] / "docs"

LIBRARY = (
    "Analysis Game PlyproofError Refusal Result Review Search decode_review digest_of "
    "encode_review read_game read_games write_pgn Reviewer"
)
FLAGS = {
    "review": "--rulebook --game --jobs --no-cache --format",
    "games": "--format",
    "leaks": "--player --format --homework --rulebook --jobs --no-cache",
    "verify": "--replay",
    "serve": "--host --port --database",
    "export-site": "",
    "worker": "--database",
    "disagreements": "--database --format",
}
SETTINGS = "DATABASE CHECKERS AUDITORS READS_PER_MINUTE WRITES_PER_MINUTE"
ROUTES = {
    "POST /api/reviews",
    "GET /api/reviews/{id}",
    "DELETE /api/reviews/{id}",
    "POST /api/disagreements",
    "GET /health",
    "GET /schema/openapi.json",
    "GET /r/{id}",
    "GET /host.json",
}
APP_FILES = {"GET /", "GET /{name}", "GET /assets/{name}"}
CAUSES = (
    "schema engine rulebook game evidence plan digest request media_type size timeout rate key "
    "token unknown deleted database server"
)
FIELDS = {
    "Review": "format game rulebook engine evidence report",
    "Game": "fen chess960 moves tags clocks elapsed notes",
    "Note": "ply text nags arrows pgn",
    "RulebookVersion": "id version",
    "EngineRecord": "id sha256 network nnue_check",
    "Result": "fen moves chess960 nodes multipv lines",
    "Line": "depth cp mate pv",
    "Report": "digest white black start opening story moves",
    "Side": "accuracy acpl rating rating_estimate phases counts",
    "RatingEstimate": "low high acpl scale caveats",
    "Evaluation": "cp mate win text",
    "Opening": "eco name ply",
    "Story": "headline decisive_ply moments",
    "Moment": "ply color title",
    "Move": (
        "number color san uci fen check ply phase label kind verified explanation motifs "
        "evaluation before after loss cp_loss accuracy best reply why"
    ),
    "Variation": "san uci evaluation",
    "Why": "rule text checks search near_misses",
    "Check": "text passed value ours",
    "Basis": "nodes multipv depth",
    "NearMiss": "label text checks",
    "Standing": "id status reason regraded created_at",
    "Receipt": "id status delete_token",
    "Disagreement": "fen chess960 move label expected comment rulebook engine evidence",
    "Acknowledgement": "id",
    "Health": "status audits_waiting",
    "Problem": "title status cause detail",
}
COLUMNS = {
    "reviews": "id token_hash submission_hash status reason regraded created_at document",
    "backlog": "number review_id client turn opened place owner",
    "fingerprints": "search lines",
    "disagreements": "number id created_at document",
}


def undocumented(names, *pages):
    text = "".join((DOCS / page).read_text(encoding="utf-8") for page in pages)
    return [name for name in names if name not in text]


def test_the_library():
    assert {*plyproof.__all__, *plyproof_server.__all__} == set(LIBRARY.split())
    assert undocumented([f"`{name}" for name in LIBRARY.split()], "library.md") == []


def test_the_commands_and_their_flags():
    context = click.Context(main)
    assert main.list_commands(context) == list(FLAGS)
    for name, flags in FLAGS.items():
        parameters = main.get_command(context, name).params
        found = {flag for each in parameters for flag in each.opts if flag.startswith("-")}
        assert found == set(flags.split())
        assert undocumented([f"plyproof {name}", *found], "cli.md", "leaks.md") == []


def test_the_settings():
    names = {field.name.upper() for field in msgspec.structs.fields(Settings)}
    assert names == set(SETTINGS.split())
    assert undocumented([f"`PLYPROOF_{name}`" for name in names], "deployment.md") == []


def test_the_routes(tmp_path):
    with client_of_app(database=f"sqlite:///{tmp_path}/db") as api:
        routes = {
            f"{method} {route.path_format}"
            for route in api.app.routes
            for method in route.methods - {"OPTIONS", "HEAD"}
        }
    assert routes == ROUTES | APP_FILES
    assert undocumented([f"`{route}`" for route in ROUTES], "server.md") == []


def test_the_causes_of_refusals():
    # Only `plyproof verify` refuses for a replay.
    assert {*get_args(Cause), *get_args(HttpCause)} == {*CAUSES.split(), "replay"}
    assert undocumented([f"`{cause}`" for cause in CAUSES.split()], "server.md") == []


def test_the_json_fields():
    schemas = document()["components"]["schemas"]
    assert {name: " ".join(each["properties"]) for name, each in schemas.items()} == FIELDS


def test_the_tables():
    """A change needs a new migration: deployed databases have run the first."""
    tables = {name: " ".join(table.c.keys()) for name, table in metadata.tables.items()}
    assert tables == COLUMNS
