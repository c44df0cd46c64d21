"""Whole reviews on a cold search cache, against the floor and replays of the peers' commands."""

import argparse
from collections.abc import Callable
from statistics import median

from msgspec import Struct
from playwright.sync_api import Browser

from bench.stopwatch import (
    app_in_chromium,
    asset,
    new_device,
    seconds_to_ready,
    time_review,
)
from bench.tables import print_table
from plyproof.engine.nnue import CHECK_SEARCH
from plyproof.engine.search import uci_commands
from plyproof.model.game import Game, replay
from tests.support.recorded import GAMES, recorded_review
from tools.build.tuning import stock_engine

# The stock engine file on workers that do nothing else. Starting them is not timed.
_BARE_WORKERS = """async ({ script, workers, warm_up, setup, jobs }) => {
  const module = await WebAssembly.compile(await (await fetch("stock.wasm")).arrayBuffer());
  const run = (worker, job) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.type === "done") resolve();
      if (data.type === "crashed") reject(new Error(data.cause));
    };
    worker.postMessage(job);
  });
  const pool = Array.from({ length: workers }, () => new Worker(script, { type: "module" }));
  await Promise.all(pool.map((each) => run(each, { module, commands: [...warm_up, ...setup] })));
  const began = performance.now();
  await Promise.all(pool.map(async (worker) => {
    while (jobs.length) await run(worker, { commands: jobs.shift() });
  }));
  return (performance.now() - began) / 1000;
}"""


class Workload(Struct, frozen=True):
    workers: int
    setup: list[str]
    jobs: list[list[str]]


def floor(name: str, workers: int) -> Workload:
    """The review's own searches, known in advance and longest first."""
    searches = sorted(recorded_review(name).evidence, key=lambda result: -result.nodes)
    return Workload(workers, [], [uci_commands(search) for search in searches])


def peer(game: Game, workers: int, depth: int, lines: int) -> Workload:
    boards = [board for board in replay(game) if any(board.legal_moves)]
    jobs = [[f"position fen {board.fen()}", f"go depth {depth}"] for board in boards]
    return Workload(workers, [f"setoption name MultiPV value {lines}", "ucinewgame"], jobs)


def time_bare(browser: Browser, address: str, workload: Workload) -> float:
    with new_device(browser, address) as page:
        page.route("**/stock.wasm", lambda route: route.fulfill(body=stock_engine()))
        page.goto("icon.svg")
        arguments = {
            "script": asset("engine.worker-*.js"),
            "warm_up": uci_commands(CHECK_SEARCH),
            "workers": workload.workers,
            "setup": workload.setup,
            "jobs": workload.jobs,
        }
        return float(page.evaluate(_BARE_WORKERS, arguments))


def measure(browser: Browser, address: str, name: str) -> dict[str, float]:
    game, seconds = GAMES[name], {}
    for key, cores in (("one worker", 1), ("review", 2)):
        with new_device(browser, address, cores) as page:
            seconds_to_ready(page)
            times = time_review(page, game)
        seconds[key] = times.final
    seconds |= {"first label": times.first_label, "provisional": times.provisional}
    workloads = {
        "floor": floor(name, workers=2),
        "wintrchess": peer(game, workers=4, depth=16, lines=2),
        "chesskit": peer(game, workers=1, depth=14, lines=3),
        "chesskit, two": peer(game, workers=2, depth=14, lines=3),
        "floor, one": floor(name, workers=1),
    }
    return seconds | {key: time_bare(browser, address, each) for key, each in workloads.items()}


_ROWS: list[tuple[str, str, str, Callable[[dict[str, float]], float]]] = [
    ("Whole review, two workers, in seconds", "", ".1f", lambda s: s["review"]),
    ("Review ÷ floor", "at most 1.05", ".2f", lambda s: s["review"] / s["floor"]),
    ("Chesskit, its one worker ÷ review", "1.8", ".2f", lambda s: s["chesskit"] / s["review"]),
    ("Chesskit, two workers ÷ review", "", ".2f", lambda s: s["chesskit, two"] / s["review"]),
    ("WintrChess ÷ review", "1.5", ".2f", lambda s: s["wintrchess"] / s["review"]),
    ("Review, one worker ÷ two", "1.8", ".2f", lambda s: s["one worker"] / s["review"]),
    ("Floor, one worker ÷ two", "", ".2f", lambda s: s["floor, one"] / s["floor"]),
    ("All labels and the story", "by 60%", ".0%", lambda s: s["provisional"] / s["review"]),
    ("Click to first label, in seconds", "0.5", ".2f", lambda s: s["first label"]),
]


def spread(values: list[float], style: str) -> str:
    return f"{median(values):{style}} ({min(values):{style}}–{max(values):{style}})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["opera", "kasparov-topalov"])
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with app_in_chromium() as (browser, address):
        games = {
            name: [measure(browser, address, name) for _ in range(options.rounds)]
            for name in options.games
        }
    # Each ratio is taken within a round, as a machine's speed drifts from one to the next.
    print_table(
        ["Measure", "Target", *(f"{name}, {len(GAMES[name].moves)} plies" for name in games)],
        *(
            [title, target, *(spread([*map(read, rounds)], style) for rounds in games.values())]
            for title, target, style, read in _ROWS
        ),
    )


if __name__ == "__main__":
    main()
