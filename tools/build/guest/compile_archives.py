"""Inside Pyodide: `pyodide py-compile`, which must run on the Python that will load its output."""

import os
import sys

# Keeps the tool's own bytecode for the next build, and the time of day out of its output.
sys.dont_write_bytecode = False
os.environ["SOURCE_DATE_EPOCH"] = "946684800"

from pyodide_build.cli.py_compile import main  # noqa: E402

for archive in sys.argv[1:]:
    main([archive, "--silent", "--compression-level", "0"], standalone_mode=False)
