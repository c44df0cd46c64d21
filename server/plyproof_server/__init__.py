"""Plyproof on a computer: the engine under wasmtime, the command line and the server."""

from plyproof_server.reviewer import Reviewer

__all__ = ["Reviewer"]
