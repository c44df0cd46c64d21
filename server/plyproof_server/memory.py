"""The limit that `ulimit -v` sets. It counts addresses that are only reserved, too."""

import sys


def address_limit() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    limit, _ = resource.getrlimit(resource.RLIMIT_AS)
    return None if limit == resource.RLIM_INFINITY else limit


def limit_note() -> str:
    """A sentence to end an error with, if there is a limit."""
    if (limit := address_limit()) is None:
        return ""
    return f" `ulimit -v` allows a process only {limit >> 20:,} MB: raise it."
