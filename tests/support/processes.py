"""Subprocesses."""

import os
import subprocess
import sys

W2V_COMMAND = [sys.executable, "-c", "from w2v_engine.cli import main; main()"]
_TIMEOUT_SECONDS = 180


def run_process(command, **environment):
    """Run `command` with the additional `environment` variables, and capture its output as text."""
    arguments = [str(argument) for argument in command]
    return subprocess.run(
        arguments, capture_output=True, text=True, env=os.environ | environment, timeout=_TIMEOUT_SECONDS
    )
