"""Builds the app into the wheel, so that an installed Plyproof needs no Node and no network."""

import os
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AppHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # `make setup` builds the app itself
            return
        # pip's build isolation works through this variable, so it is extended and not replaced.
        paths = ["grading", "server", *filter(None, [os.environ.get("PYTHONPATH")])]
        env = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        subprocess.run([sys.executable, "-m", "tools.build"], cwd=self.root, env=env, check=True)
