"""The public surface as plain data. `python -m tests.releases.surface` prints it for a release."""

import inspect
import json
from tempfile import TemporaryDirectory
from typing import get_args

import click
import msgspec

import plyproof
import plyproof_server
from plyproof.review.verify import Cause
from plyproof_server.cli.main import main
from plyproof_server.http.problems import HttpCause
from plyproof_server.openapi import document
from plyproof_server.settings import Settings
from tests.server.harness import client_of_app

METHODS = {
    "Analysis": ("missing", "add", "review"),
    "Reviewer": ("review", "search", "close", "__enter__", "__exit__"),
}


def surface():
    return {"signatures": _signatures(), "names": sorted(_names())}


def broken_promises(released, current):
    """What a program written against `released` would miss in `current`."""
    gone = sorted({*released["names"]} - {*current["names"]})
    for name, before in released["signatures"].items():
        now = current["signatures"].get(name)
        added = [each for each in now or () if each not in before]
        if now is None or not {*before} <= {*now} or not all("=" in each for each in added):
            gone.append(f"{name}({', '.join(before)})")
    return gone


def _public():
    return {
        f"{package.__name__}.{name}": getattr(package, name)
        for package in (plyproof, plyproof_server)
        for name in package.__all__
    }


def _signatures():
    callables = _public()
    for name, value in _public().items():
        callables |= {f"{name}.{m}": getattr(value, m) for m in METHODS.get(value.__name__, ())}
    return {
        name: [
            _parameter(*each) for each in enumerate(inspect.signature(value).parameters.values())
        ]
        for name, value in callables.items()
        if not (inspect.isclass(value) and issubclass(value, Exception))
    }


def _parameter(place, parameter):
    """A keyword may move; a positional parameter may not."""
    where = "*" if parameter.kind == parameter.KEYWORD_ONLY else place
    default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
    return f"{where}:{parameter.name}{default}"


def _names():
    yield from (f"name {name}" for name in _public())
    yield from (f"property Reviewer.{n}" for n in ["engine"] if n in vars(plyproof_server.Reviewer))
    context = click.Context(main)
    for name in main.list_commands(context):
        yield f"command {name}"
        for parameter in main.get_command(context, name).params:
            for flag in filter(lambda each: each.startswith("-"), parameter.opts):
                yield f"flag {name} {flag}"
                choices = getattr(parameter.type, "choices", ())
                yield from (f"choice {name} {flag} {choice}" for choice in choices)
    for field in msgspec.structs.fields(Settings):
        yield f"setting PLYPROOF_{field.name.upper()}"
    with TemporaryDirectory() as folder, client_of_app(database=f"sqlite:///{folder}/db") as api:
        routes = api.app.routes
    for route in routes:
        methods = route.methods - {"OPTIONS", "HEAD"}
        yield from (f"route {method} {route.path_format}" for method in methods)
    yield from (f"cause {cause}" for cause in (*get_args(Cause), *get_args(HttpCause)))
    for name, schema in document()["components"]["schemas"].items():
        yield from (f"field {name}.{field}" for field in schema["properties"])


if __name__ == "__main__":
    print(json.dumps(surface(), indent=1))
