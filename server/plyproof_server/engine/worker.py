"""What runs in an engine's child process. Only there is wasmtime loaded."""

from functools import cache
from typing import TYPE_CHECKING

from plyproof.engine.nnue import EngineRecord
from plyproof.engine.search import Result, Search
from plyproof.model.errors import EngineError

if TYPE_CHECKING:
    from plyproof_server.engine.checked import CheckedEngine


def record() -> EngineRecord:
    return _engine().record


def search(wanted: Search) -> Result:
    """An engine that fails is not used again."""
    try:
        return _engine().search(wanted)
    except EngineError:
        _engine.cache_clear()
        raise


def replay(wanted: Search) -> Result | None:
    """None if a sound engine has no answer, twice: then no honest device had one either."""
    for _ in range(2):
        _engine()  # If it fails its own check, that says nothing about the review: raise.
        try:
            return search(wanted)
        except EngineError:
            continue
    return None


@cache
def _engine() -> "CheckedEngine":
    from plyproof_server.engine.checked import CheckedEngine

    return CheckedEngine()
