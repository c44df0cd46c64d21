"""Builds the app into the server package. A step whose inputs are unchanged is skipped."""

import argparse
import importlib.util

import msgspec

from plyproof_server.site import ENGINE_FILE
from tools.build.engine import stock_engine
from tools.build.typescript import declarations
from tools.build.workspace import GENERATED, WEB, BuildError, install_node_modules, write


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.build", description=__doc__)
    parser.add_argument("--types-only", action="store_true", help="stop after the page's types")
    parser.parse_args()
    install_node_modules()
    write(ENGINE_FILE, stock_engine())
    write(WEB / "src" / "python" / "types.ts", declarations())
    if importlib.util.find_spec("plyproof.rulebooks"):
        describe = importlib.import_module("plyproof.rulebooks.describe")
        write(GENERATED / "reference.json", msgspec.json.encode(describe.reference()))


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        raise SystemExit(f"The build failed. {error}") from error
