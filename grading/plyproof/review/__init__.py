"""A game's review: how it is made, written, checked and shared."""
