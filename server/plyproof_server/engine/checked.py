"""An engine that has passed the NNUE check."""

from hashlib import sha256
from pathlib import Path

import wasmtime

from plyproof.engine.nnue import CHECK_SEARCH, check_engine, check_engine_file
from plyproof.engine.search import Result, Search, read_output, uci_commands
from plyproof.model.errors import EngineError
from plyproof_server.engine.host import Stockfish
from plyproof_server.memory import limit_note
from plyproof_server.site import ENGINE_FILE


class CheckedEngine:
    """One instance in this process. A busy Python thread beside it slows it severalfold."""

    def __init__(self, file: Path = ENGINE_FILE) -> None:
        try:
            wasm = file.read_bytes()
        except OSError as error:
            raise EngineError(
                f"The engine file cannot be read ({error}). Run `make setup`, or install again."
            ) from error
        digest = sha256(wasm).hexdigest()
        check_engine_file(digest)
        try:
            self._stockfish = Stockfish(wasm)
        except (wasmtime.WasmtimeError, wasmtime.Trap, MemoryError) as error:
            cause = " ".join(str(error).split()) or "there is not enough memory"
            raise EngineError(f"The engine cannot start: {cause}.{limit_note()}") from error
        self.record = check_engine(digest, self._run(CHECK_SEARCH))

    def search(self, search: Search) -> Result:
        return read_output(search, self._run(search))

    def _run(self, search: Search) -> list[str]:
        try:
            return self._stockfish.run(uci_commands(search))
        except wasmtime.Trap as error:
            raise EngineError(f"The engine crashed on {search.fen}.") from error
