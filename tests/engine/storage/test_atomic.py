"""A process that is killed or runs out of disk space while saving leaves the earlier file intact."""

import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from support.processes import run_process
from support.projects import FORMAT_FIXTURES

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")

SAVE_SCRIPT = """
import os, resource, sys
from pathlib import Path
from w2v_engine.progress import ignore_progress as progress
from w2v_engine.storage.project_file import Project, load_project, save_project
path = Path(sys.argv[1])
models = load_project(path).models
{fault}
save_project(path, Project(models[:2]), progress)
"""
KILL_FAULT = """
def progress(fraction):
    if fraction > 0.3:
        os.kill(os.getpid(), 9)
"""
FILE_SIZE_FAULT = "resource.setrlimit(resource.RLIMIT_FSIZE, (900, 900))"
ORIGINAL_PATH = FORMAT_FIXTURES / "version-1.w2v"


@pytest.fixture
def project_path(tmp_path):
    return Path(shutil.copy(ORIGINAL_PATH, tmp_path))


def save_with_fault(path, fault):
    return run_process([sys.executable, "-c", SAVE_SCRIPT.format(fault=fault), path])


def test_killed_save_leaves_the_earlier_file(project_path):
    assert save_with_fault(project_path, KILL_FAULT).returncode == -signal.SIGKILL
    assert project_path.read_bytes() == ORIGINAL_PATH.read_bytes()


def test_full_disk_leaves_the_earlier_file(project_path):
    result = save_with_fault(project_path, FILE_SIZE_FAULT)
    assert result.returncode == 1
    assert "Any earlier file is unchanged" in result.stderr
    assert project_path.read_bytes() == ORIGINAL_PATH.read_bytes()
