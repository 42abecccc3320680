import pytest

from support.cli import run_w2v_json


@pytest.fixture(scope="session")
def hs_model_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "m.w2v"
    run_w2v_json("train", "sample:tutorial", "-o", path, "--epochs", 4, "--objective", "hs", "--dim", 33)
    return path
