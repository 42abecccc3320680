import sys

import pytest

from w2v_engine.presentation import progress_bar
from w2v_engine.presentation.progress_bar import ProgressBar


@pytest.mark.parametrize(
    ("environment", "is_enabled", "is_expected"),
    [
        ("terminal", None, True),
        ("notebook", None, True),
        ("pipe", None, False),
        ("pipe", True, True),
        ("terminal", False, False),
    ],
)
def test_bar_is_shown_in_terminals_and_notebooks(monkeypatch, capsys, environment, is_enabled, is_expected):
    monkeypatch.setattr(progress_bar, "_DELAY_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: environment == "terminal")
    if environment == "notebook":
        monkeypatch.setitem(sys.modules, "ipykernel", object())
    with ProgressBar(is_enabled) as bar:
        bar.track_stage("Reading")(0.5)
        bar.track_stage("Training")(0.75)
    output = capsys.readouterr()
    assert ("Reading  50%" in output.err) == is_expected
    assert ("Training  75%" in output.err) == is_expected
    assert output.out == ""
