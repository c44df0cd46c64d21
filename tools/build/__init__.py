"""Builds the app: `python -m tools.build`."""
