"""Proof by replay: which review is next, running its searches again, and who runs them."""
