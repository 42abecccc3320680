import numpy as np
import pytest

from support.cli import run_w2v_json
from support.corpora import generate_zipf_text
from support.projects import read_manifest, rewrite_project
from w2v_engine import api
from w2v_engine.errors import UserError
from w2v_engine.projection.coloring import ColoringMode
from w2v_engine.storage.project_file import Project, load_project, save_project
from w2v_engine.storage.project_format.view_state import ViewState

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "text.txt"
    path.write_text(generate_zipf_text(3000).translate(str.maketrans("0123456789", "abcdefghij")) + "\nsecret 1 2 3\n")
    corpus = api.read(path, digits="zero")
    return [api.train(corpus, objective=name, dim=8, epochs=1, min_count=2, threads=1) for name in ("hs", "ns")]


def save_with_view(path, runs, selection="wb"):
    save_project(path, Project(runs, (), ViewState((0,), 1, selection, ColoringMode.FREQUENCY, np.array([2, 5]))))
    return read_manifest(path)["view"]


def test_view_state_is_restored(runs, tmp_path):
    save_with_view(tmp_path / "m.w2v", runs)
    models, _, state = load_project(tmp_path / "m.w2v")
    assert (state.visible_indices, state.explored_index) == ((0,), 1)
    assert (state.selection, state.coloring_mode) == ("wb", ColoringMode.FREQUENCY)
    lasso_words = [models[1].vectors.words[word_id] for word_id in state.lasso_word_ids]
    assert lasso_words == [runs[1].vectors.words[2], runs[1].vectors.words[5]]


@pytest.mark.parametrize("selection", ["secret", "wb - wc + secret", "wb, secret", "13800138000"])
def test_selection_with_a_word_that_has_no_vector_is_not_saved(runs, tmp_path, selection):
    save_with_view(tmp_path / "m.w2v", runs, selection)
    assert selection.encode() not in (tmp_path / "m.w2v").read_bytes()


@pytest.mark.parametrize("selection", ["Wb - wc + wd", "wb, wc", "wb:wc::wd:?"])
def test_query_of_known_words_is_saved(runs, tmp_path, selection):
    assert save_with_view(tmp_path / "m.w2v", runs, selection)["selection"] == selection


def test_saving_the_loaded_models_and_resuming_keep_the_view(runs, tmp_path):
    path = tmp_path / "m.w2v"
    expected_view = save_with_view(path, runs)
    api.save(path, *api.load(path))
    run_w2v_json("resume", path, "--epochs", 1)
    assert read_manifest(path)["view"] == expected_view


@pytest.mark.parametrize("indices", [[0], [1, 0]])
def test_saving_other_models_drops_the_view(runs, tmp_path, indices):
    path = tmp_path / "m.w2v"
    save_with_view(path, runs)
    models = api.load(path)
    api.save(path, *(models[index] for index in indices))
    assert load_project(path).view_state is None


@pytest.mark.parametrize("change", [{"explored": 2}, {"visible": [-1]}, {"lasso": ["secret"]}, {"coloring": "x"}])
def test_invalid_view_is_refused(runs, tmp_path, change):
    save_with_view(tmp_path / "m.w2v", runs)
    rewrite_project(tmp_path / "m.w2v", lambda manifest, _: manifest["view"].update(change))
    with pytest.raises(UserError, match="damaged"):
        load_project(tmp_path / "m.w2v")
