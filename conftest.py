"""What holds for every test."""

import json
import os

import pytest


def pytest_configure(config: pytest.Config) -> None:
    """Dozens of processes start an engine, and only the first need compile it."""
    if "PLYPROOF_WASMTIME_CACHE" not in os.environ and hasattr(config, "cache"):
        folder = config.cache.mkdir("wasmtime")
        (folder / "cache.toml").write_text(
            f"[cache]\ndirectory = {json.dumps(str(folder / 'modules'), ensure_ascii=False)}\n"
            "optimized-compression-level = 3\n",  # or it packs a much-used module again, slowly
            encoding="utf-8",
        )
        os.environ["PLYPROOF_WASMTIME_CACHE"] = str(folder / "cache.toml")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--essential", action="store_true", help="leave out the thorough tests")


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """A test that runs at both sizes is essential on a phone only."""
    if config.getoption("--essential"):
        again = ("[desktop]", "[phone to desktop]")
        left = [i for i in items if i.get_closest_marker("thorough") or i.name.endswith(again)]
        config.hook.pytest_deselected(items=left)
        items[:] = [item for item in items if item not in left]
