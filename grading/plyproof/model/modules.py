"""Finds a package's modules, so that adding one takes no list."""

import importlib
import os
from types import ModuleType


def import_modules(package: str) -> list[ModuleType]:
    """The modules whose names start with no underscore, by name."""
    # pkgutil would bring `inspect` and much else into the browser's start-up.
    files = os.listdir(importlib.import_module(package).__path__[0])  # noqa: PTH208
    names = {file.partition(".")[0] for file in files if file.endswith((".py", ".pyc"))}
    return [
        importlib.import_module(f"{package}.{name}") for name in sorted(names) if name[0] != "_"
    ]
