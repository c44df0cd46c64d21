"""Inside Pyodide: pytest, on the folders that are mounted."""

import os
import sys

import pytest

os.chdir("/checkout")
sys.path.remove("/checkout/tests")  # it is the package `tests`, and its folders would hide others
sys.path.append("/checkout")
if status := pytest.main(sys.argv[1:]):
    raise RuntimeError(f"pytest ended with status {status}.")
