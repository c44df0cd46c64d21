"""A search: its key, its commands, its result and its scores."""
