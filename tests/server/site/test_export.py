import pytest
from click.testing import CliRunner

from plyproof_server.cli.main import main
from plyproof_server.site import export


@pytest.fixture
def app(tmp_path, monkeypatch):
    folder = tmp_path / "app"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("first")
    (folder / "assets" / "first.js").write_text("first")
    monkeypatch.setattr(export, "built_app", lambda: folder)
    return folder


def export_to(folder):
    return CliRunner().invoke(main, ["export-site", str(folder)])


def test_a_second_export_replaces_the_first_and_keeps_other_files(app, tmp_path):
    site = tmp_path / "www" / "chess"
    assert export_to(site).exit_code == 0
    (site / "CNAME").write_text("chess.example")
    (app / "assets" / "first.js").rename(app / "assets" / "second.js")
    (app / "index.html").write_text("second")

    assert export_to(site).exit_code == 0
    assert (site / "index.html").read_text() == "second"
    assert [path.name for path in (site / "assets").iterdir()] == ["second.js"]
    assert (site / "CNAME").read_text() == "chess.example"


def test_someone_elses_home_page_is_not_overwritten(app, tmp_path):
    (tmp_path / "index.html").write_text("my club")
    result = export_to(tmp_path)
    assert result.exit_code == 1
    assert "index.html is not from an earlier export" in result.stderr
    assert (tmp_path / "index.html").read_text() == "my club"
    assert not (tmp_path / "assets").exists()


def test_an_edited_listing_removes_nothing_outside_the_folder(app, tmp_path):
    site = tmp_path / "site"
    export_to(site)
    (tmp_path / "notes.txt").write_text("mine")
    with (site / ".plyproof-files").open("a") as listing:
        listing.write("\n../notes.txt")
    assert export_to(site).exit_code == 0
    assert (tmp_path / "notes.txt").exists()


def test_a_folder_that_cannot_be_made_is_named(app, tmp_path):
    (tmp_path / "file").touch()
    result = export_to(tmp_path / "file" / "site")
    assert result.exit_code == 1
    assert "cannot be written to" in result.stderr
