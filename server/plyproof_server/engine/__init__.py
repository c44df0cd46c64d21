"""The browser's Stockfish file, run under wasmtime."""
