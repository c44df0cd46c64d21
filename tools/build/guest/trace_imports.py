"""Inside Pyodide: imports the given names, and lists every module that this brought in."""

import sys
from _imp import is_frozen

listing, *wanted = sys.argv[1:]
for name in wanted:
    module, _, member = name.rpartition(".")
    __import__(module or member, fromlist=[member] if module else [])
with open(listing, "w") as file:  # noqa: PTH123
    # A frozen module is part of the interpreter, and needs no file.
    file.write("\n".join(name for name in sys.modules if not is_frozen(name)))
