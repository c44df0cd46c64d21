"""Moves and games in plain words, from the engine's lines and the board alone."""
