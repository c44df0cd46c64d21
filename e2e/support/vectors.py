"""Checks both hosts of the engine against recorded output.

    python -m e2e.support.vectors FILE

FILE is a JSON list of searches, each with a `name` and the `last_lines` that the engine printed.
"""

import json
import re
import sys
from pathlib import Path

import msgspec
from playwright.sync_api import sync_playwright

from e2e.support.static import static_host
from plyproof.engine.search import Search, uci_commands
from plyproof_server.engine.host import Stockfish
from plyproof_server.site import APP, ENGINE_FILE
from tools.browsers import CHROMIUM_FLAGS, chromium

_RUN = """async ([script, engine, jobs]) => {
  const worker = new Worker(script, { type: "module" });
  let module = await WebAssembly.compileStreaming(fetch(engine));
  const outputs = [];
  for (const commands of jobs) {
    worker.postMessage({ module, commands });
    module = undefined;
    outputs.push(await new Promise((resolve, reject) => (worker.onmessage = ({ data }) => {
      if (data.type === "done") resolve(data.output);
      if (data.type === "crashed") reject(new Error(data.cause));
    })));
  }
  return outputs;
}"""


def mismatches(page, address, vectors):
    """The vectors whose last lines the worker does not print, with what it printed."""
    [worker] = (APP / "assets").glob("engine.worker-*.js")
    files = [f"assets/{file.name}" for file in (worker, ENGINE_FILE)]
    page.goto(f"{address}icon.svg")
    return _differences(vectors, page.evaluate(_RUN, [*files, _jobs(vectors)]))


def wasmtime_mismatches(vectors):
    return _differences(vectors, map(Stockfish(ENGINE_FILE.read_bytes()).run, _jobs(vectors)))


def _jobs(vectors):
    return [uci_commands(msgspec.convert(vector, Search)) for vector in vectors]


def _differences(vectors, outputs):
    found = {}
    for vector, output in zip(vectors, outputs, strict=True):
        last = [re.sub(r" (nps|time|tbhits) \d+", "", line) for line in output]
        if (last := last[-len(vector["last_lines"]) :]) != vector["last_lines"]:
            found[vector["name"]] = last
    return found


if __name__ == "__main__":
    given = json.loads(Path(sys.argv[1]).read_text())
    with sync_playwright() as playwright, static_host() as host:
        browser = playwright.chromium.launch(
            executable_path=chromium(playwright), args=CHROMIUM_FLAGS
        )
        in_browser = mismatches(browser.new_page(), host.address, given)
    hosts = {"Chromium": in_browser, "wasmtime": wasmtime_mismatches(given)}
    for name, wrong in hosts.items():
        print(f"{name}: {len(given) - len(wrong)} of {len(given)} vectors reproduced")
    sys.exit(json.dumps(hosts, indent=1) if any(hosts.values()) else 0)
