"""Plain data and errors."""
