"""Plyproof on a computer: the engine under wasmtime, the command line and the server."""
