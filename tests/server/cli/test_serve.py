import socket

import pytest
from click.testing import CliRunner

from plyproof_server import serving
from plyproof_server.cli.main import main


def run(*arguments, **env):
    return CliRunner(env=env).invoke(main, arguments)


def test_a_port_in_use_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "log_as_json", lambda: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = run("serve", "--port", port, "--database", f"sqlite:///{tmp_path}/db")
    assert result.exit_code == 1
    assert f"port {port}: Address already in use" in result.stderr


@pytest.mark.parametrize("command", ["serve", "worker", "disagreements"])
def test_a_wrong_database_url_is_wrong_usage(command):
    assert run(command, "--database", "shares.db").exit_code == 2


def test_a_worker_on_sqlite_says_who_audits_there(tmp_path):
    result = run("worker", "--database", f"sqlite:///{tmp_path}/db")
    assert result.exit_code == 2
    assert "`plyproof serve` audits" in result.stderr


def test_a_mistyped_database_is_not_taken_for_an_empty_one(tmp_path):
    url = f"sqlite:///{tmp_path}/typo"
    results = run("disagreements", "--database", url), run("disagreements", PLYPROOF_DATABASE=url)
    assert ([each.exit_code for each in results], list(tmp_path.iterdir())) == ([1, 1], [])


@pytest.mark.parametrize("value", ["many", "-1"])
def test_a_wrong_setting_is_named(tmp_path, value):
    result = run("worker", "--database", f"sqlite:///{tmp_path}/db", PLYPROOF_AUDITORS=value)
    assert result.exit_code == 1
    assert f"PLYPROOF_AUDITORS cannot be '{value}'" in result.stderr
