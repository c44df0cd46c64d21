"""Inside Pyodide: imports the given names, and lists every module that this brought in."""

import sys

listing, *wanted = sys.argv[1:]
for name in wanted:
    module, _, member = name.rpartition(".")
    __import__(module or member, fromlist=[member] if module else [])
with open(listing, "w") as file:  # noqa: PTH123
    file.write("\n".join(sys.modules))
