"""What runs in an audit's child process. Only there is the engine loaded."""

from functools import cache
from typing import TYPE_CHECKING

from plyproof.engine.search import Result, Search
from plyproof.model.errors import EngineError

if TYPE_CHECKING:
    from plyproof_server.engine.checked import CheckedEngine


def search(wanted: Search) -> Result | None:
    """None if a sound engine has no answer, twice: then no honest device had one either.

    An engine that fails its own check raises, as that says nothing about the review.
    """
    for _ in range(2):
        engine = _engine()
        try:
            return engine.search(wanted)
        except EngineError:
            _engine.cache_clear()
    return None


@cache
def _engine() -> "CheckedEngine":
    from plyproof_server.engine.checked import CheckedEngine

    return CheckedEngine()
