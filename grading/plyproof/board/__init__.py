"""Chess with no engine."""
