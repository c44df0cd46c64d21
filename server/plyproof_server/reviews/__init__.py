"""Shared reviews: checked, stored, read and deleted."""
