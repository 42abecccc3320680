import sys

import pytest

from support.processes import run_process
from w2v_engine.jit import hash_package_source
from w2v_engine.jit.source_hash import hash_module_source

MAIN_SOURCE = """
from helper import get_value
from w2v_engine.jit import compile_kernel

@compile_kernel
def compute_result():
    return get_value()

print(compute_result())
"""
HELPER_SOURCE = """
from w2v_engine.jit import compile_inline
from w2v_example.constants import VALUE

@compile_inline
def get_value():
    return {factor} * VALUE
"""


def test_editing_an_inlined_helper_or_constant_invalidates_the_cached_kernel(tmp_path):
    (tmp_path / "main.py").write_text(MAIN_SOURCE)
    (tmp_path / "w2v_example").mkdir()
    for factor, value in [(1, 1), (22, 1), (22, 100)]:
        (tmp_path / "helper.py").write_text(HELPER_SOURCE.format(factor=factor))
        (tmp_path / "w2v_example" / "constants.py").write_text(f"VALUE = {value}")
        process = run_process([sys.executable, tmp_path / "main.py"])
        assert process.stdout.strip() == str(factor * value), process.stderr
    assert list(tmp_path.rglob("*.nbi"))


def test_package_hash_covers_subdirectories(tmp_path):
    for name in ("first", "second"):
        (tmp_path / name / "nested").mkdir(parents=True)
        (tmp_path / name / "__init__.py").touch()
        (tmp_path / name / "nested" / "module.py").write_text(f"NAME = {name!r}")
    assert hash_package_source(tmp_path / "first") != hash_package_source(tmp_path / "second")


@pytest.mark.parametrize("hash_source", [hash_package_source, hash_module_source])
def test_missing_source_raises_an_error(tmp_path, hash_source):
    with pytest.raises(FileNotFoundError, match="renamed"):
        hash_source(tmp_path / "renamed")
