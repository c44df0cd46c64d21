"""One instance of the Stockfish module, without its JavaScript glue."""

import os
import struct
from collections.abc import Callable, Iterable

import wasmtime

from plyproof_server.memory import address_limit

_PAGE_BYTES = 65_536
_SMALL_RESERVATION = 256 << 20

# The engine calls its clock (`g`) and memcpy (`h`) some 800 times in a quick search, and calls
# into Python took a third of its time. So both are WebAssembly. They need the engine's memory,
# which exists only after its imports do, hence the table. The clock stands still.
_FORWARDERS = """(module
  (table (export "table") 2 funcref)
  (func (export "g") (param i32 i32) (result i32)
    (call_indirect (param i32 i32) (result i32) (local.get 0) (local.get 1) (i32.const 0)))
  (func (export "h") (param i32 i32 i32) (result i32)
    (call_indirect (param i32 i32 i32) (result i32)
      (local.get 0) (local.get 1) (local.get 2) (i32.const 1))))"""
_BODIES = """(module
  (import "" "table" (table 2 funcref))
  (import "" "memory" (memory 1))
  (func $clock (param i32 i32) (result i32)
    (i64.store (local.get 1) (i64.const 0)) (i32.const 0))
  (func $memcpy (param i32 i32 i32) (result i32)
    (memory.copy (local.get 0) (local.get 1) (local.get 2)) (local.get 0))
  (elem (i32.const 0) $clock $memcpy))"""


class Stockfish:
    """Runs UCI commands to their end, one at a time. The module's names are minified."""

    def __init__(self, wasm: bytes) -> None:
        config = wasmtime.Config()
        if cache_settings := os.environ.get("PLYPROOF_WASMTIME_CACHE"):
            config.cache = cache_settings
        if address_limit():
            # By default wasmtime reserves over 4 GB to spare bounds checks, and more for threads.
            config.memory_reservation = _SMALL_RESERVATION
            config.memory_reservation_for_growth = 0
            config.parallel_compilation = False
        runtime = wasmtime.Engine(config)
        module = wasmtime.Module(runtime, wasm)
        self._store = store = wasmtime.Store(runtime)
        self._output = bytearray()
        fast = wasmtime.Instance(store, wasmtime.Module(runtime, _FORWARDERS), []).exports(store)
        bodies: dict[str | None, Callable[..., int]] = {
            "c": self._grow_memory,
            "o": self._environment_sizes,
            "p": self._write,
        }
        imports = [
            fast.get(wanted.name or "") or self._bind(wanted, bodies.get(wanted.name))
            for wanted in module.imports
        ]
        self._exports = wasmtime.Instance(store, module, imports).exports(store)
        memory = self._exports["s"]
        assert isinstance(memory, wasmtime.Memory)
        self._memory = memory
        wasmtime.Instance(store, wasmtime.Module(runtime, _BODIES), [fast["table"], memory])
        self._call("t")  # constructors
        self._call("u", 0, 0)  # main

    def run(self, commands: Iterable[str]) -> list[str]:
        """The lines that the commands print."""
        self._output.clear()
        for command in commands:
            text = command.encode() + b"\0"
            address = self._call("z", len(text))  # malloc
            self._memory.write(self._store, text, address)
            self._call("v", address)
            self._call("x", address)  # free
        return self._output.decode(errors="replace").splitlines()

    def _call(self, export: str, *arguments: int) -> int:
        function = self._exports[export]
        assert isinstance(function, wasmtime.Func)
        return int(function(self._store, *arguments) or 0)

    def _bind(self, wanted: wasmtime.ImportType, body: Callable[..., int] | None) -> wasmtime.Func:
        signature = wanted.type
        assert isinstance(signature, wasmtime.FuncType)
        nothing = 0 if signature.results else None
        return wasmtime.Func(self._store, signature, body or (lambda *_: nothing))

    def _read(self, address: int, size: int) -> bytearray:
        return self._memory.read(self._store, address, address + size)

    def _store_words(self, address: int, *words: int) -> None:
        self._memory.write(self._store, struct.pack(f"<{len(words)}I", *words), address)

    def _grow_memory(self, size: int) -> int:
        missing = (size & 0xFFFF_FFFF) - self._memory.data_len(self._store)
        self._memory.grow(self._store, max(0, -(-missing // _PAGE_BYTES)))
        return 1

    def _environment_sizes(self, count: int, size: int) -> int:
        self._store_words(count, 0)
        self._store_words(size, 0)
        return 0

    def _write(self, _file: int, chunks: int, count: int, written: int) -> int:
        before = len(self._output)
        for address, size in struct.iter_unpack("<II", self._read(chunks, 8 * count)):
            if size:
                self._output += self._read(address, size)
        self._store_words(written, len(self._output) - before)
        return 0
