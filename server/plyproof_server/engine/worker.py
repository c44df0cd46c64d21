"""An engine in a process of its own: a search a line in, a reply a line out.

It ends when its input does, so it never outlives its parent by more than one search.
"""

import os
import signal
import sys

import msgspec

from plyproof.engine.nnue import EngineRecord
from plyproof.engine.search import Result, Search
from plyproof.model.errors import EngineError


class Reply(msgspec.Struct, omit_defaults=True):
    record: EngineRecord | None = None
    result: Result | None = None
    error: str | None = None


def _send(reply: Reply) -> None:
    try:
        sys.stdout.buffer.write(msgspec.json.encode(reply) + b"\n")
        sys.stdout.buffer.flush()
    except BrokenPipeError:  # the parent was killed
        os._exit(0)


def serve() -> None:
    # Imported here, so that the parent can import Reply without loading wasmtime.
    from plyproof_server.engine.checked import CheckedEngine

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    try:
        engine = CheckedEngine()
        _send(Reply(record=engine.record))
        for line in sys.stdin.buffer:
            _send(Reply(result=engine.search(msgspec.json.decode(line, type=Search))))
    except EngineError as error:
        _send(Reply(error=str(error)))
