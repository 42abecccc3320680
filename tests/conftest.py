import os
import signal
import sys

import pytest

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# A background job inherits an ignored SIGINT, and would pass that on to the subprocesses that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
os.environ["LANGUAGE"] = "en"  # The GUI tests match English text.
pytest.register_assert_rewrite("support")


def _read_corpus(source, **options):
    """The imports are deferred, so that tests without a corpus do not load Numba."""
    from w2v_engine.corpus.options import ReadingOptions
    from w2v_engine.corpus.reader import read_corpus

    return read_corpus(source, options=ReadingOptions(**options))


@pytest.fixture(scope="session", autouse=True)
def isolated_app_directories(tmp_path_factory):
    """Redirect the user's configuration, state and cache directories to temporary ones."""
    home_directory = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as monkeypatch:
        for name in ("XDG_CONFIG_HOME", "W2V_HOME"):
            monkeypatch.setenv(name, str(home_directory / name.lower()))
        yield


@pytest.fixture
def create_corpus(tmp_path):
    def write_and_read(content, name="text.txt", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return _read_corpus(path, **options)

    return write_and_read


@pytest.fixture(scope="session")
def tutorial_corpus(isolated_app_directories):
    return _read_corpus("sample:tutorial")


@pytest.fixture(scope="session")
def news_corpus(isolated_app_directories):
    return _read_corpus("sample:news")
