"""Runs the `w2v` command in the test process."""

import json

from click.testing import CliRunner

from w2v_engine.cli import commands


def run_w2v(*arguments):
    return CliRunner().invoke(commands, [str(argument) for argument in arguments], catch_exceptions=False)


def run_w2v_json(*arguments):
    result = run_w2v(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)
