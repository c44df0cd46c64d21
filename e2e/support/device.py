"""Runs the "Check this device" page, and compares what it made with the command line's reviews."""

import json
import subprocess
from pathlib import Path

from e2e.support.serving import PLYPROOF
from plyproof import decode_review
from plyproof.engine.search import search_key
from tests.support.recorded import PGN

DRIVER = Path(__file__).with_name("device_driver.js").read_text()


def check_address(cases, cache=False):
    return f"#/device?cases={','.join(cases)}{'&cache' if cache else ''}"


def run_check(page, cases, cache=False):
    """The page's verdict, and its reviews."""
    page.goto(check_address(cases, cache))
    return read_answer(page.evaluate(DRIVER))


def read_answer(answer):
    answer = json.loads(answer)
    return answer["verdict"], [decode_review(line) for line in answer["reviews"].splitlines()]


def command_line_review(case, *options, env=None):
    name, rulebook = case.split("/")
    command = [PLYPROOF, "review", "-", "--rulebook", rulebook, "--format", "json", *options]
    done = subprocess.run(command, input=PGN[name].encode(), capture_output=True, env=env)
    assert done.returncode == 0, done.stderr.decode()
    return decode_review(done.stdout)


def first_difference(found, expected):
    """Names the first search, or else the first move, that differs. None if the digests agree."""
    if found.report.digest == expected.report.digest:
        return None
    results = {result.search: result for result in found.evidence}
    for wanted in sorted(expected.evidence, key=_order_of_running):
        got = results.get(wanted.search)
        if got != wanted:
            lines = got.lines if got else "no result"
            return f"search {search_key(wanted)} gave {lines}, not {wanted.lines}"
    for got, wanted in zip(found.report.moves, expected.report.moves, strict=True):
        if (got.label, got.accuracy) != (wanted.label, wanted.accuracy):
            return (
                f"ply {got.ply}, {got.san}, is {got.label} at {got.accuracy}, "
                f"not {wanted.label} at {wanted.accuracy}"
            )
    return f"the digest is {found.report.digest}, not {expected.report.digest}"


def _order_of_running(result):
    _, turn, _, _, _, number = result.fen.split()
    return result.nodes, result.multipv, 2 * int(number) + (turn == "b") + len(result.moves)
