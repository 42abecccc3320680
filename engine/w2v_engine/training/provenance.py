"""The conditions under which a run was trained, which decide whether it can be repeated bit for bit."""

import functools
import platform
from dataclasses import dataclass
from importlib import metadata

import numba
from llvmlite import binding

from w2v_engine.corpus.cache import READER_LIBRARIES

APP_DISTRIBUTION = "w2v-explorer"
_NUMERIC_LIBRARIES = ("numba", "llvmlite", "numpy", "scipy")


@dataclass(frozen=True)
class TrainingEnvironment:
    system: str
    cpu: str  # the architecture, and the CPU model for which the kernel was compiled
    versions: dict[str, str]  # by distribution name, and "python"


@dataclass(frozen=True)
class TrainingSegment:
    """The chunks from `first_chunk` to the next segment, which were trained under the same conditions."""

    first_chunk: int
    epochs: int  # of the schedule at that time
    rate: float
    thread_count: int
    fingerprint: str | None  # of the tokens
    environment: TrainingEnvironment


@functools.cache
def detect_environment() -> TrainingEnvironment:
    versions = {APP_DISTRIBUTION: metadata.version(APP_DISTRIBUTION), "python": platform.python_version()}
    for library in (*_NUMERIC_LIBRARIES, *READER_LIBRARIES):
        versions[library] = metadata.version(library)
    cpu_name = numba.config.CPU_NAME or binding.get_host_cpu_name()
    return TrainingEnvironment(platform.system(), f"{platform.machine()} {cpu_name}", versions)
