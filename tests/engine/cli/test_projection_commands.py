import csv

import numpy as np
import pytest
from scipy.stats import special_ortho_group

from support.cli import run_w2v, run_w2v_json
from support.projects import save_models
from w2v_engine.models import ImportedModel, Run
from w2v_engine.word2vec.vectors import Vectors


def save_model(path, model):
    save_models(path, [model])
    return path


@pytest.mark.parametrize("method_arguments", [["pca"], ["tsne"], ["axes", "--axes", "茶 北京"]])
def test_project_writes_the_most_frequent_words_to_csv_and_json(tutorial_corpus, tmp_path, method_arguments):
    run = Run.create_untrained(tutorial_corpus, epochs=1).train(tutorial_corpus)
    model_path = save_model(tmp_path / "model.w2v", run)
    output_path = tmp_path / "map.csv"
    json_rows = run_w2v_json("project", model_path, output_path, "--top", 50, "--method", *method_arguments)
    with output_path.open(encoding="utf-8-sig") as file:
        csv_rows = [row | {"x": float(row["x"]), "y": float(row["y"])} for row in csv.DictReader(file)]
    assert csv_rows == json_rows
    assert [row["word"] for row in csv_rows] == run.vectors.words[:50]


def test_align_undoes_a_rotation_and_finds_swapped_words(tmp_path):
    words = [f"w{index}" for index in range(200)]
    original = np.random.default_rng(0).normal(size=(200, 20))
    rotated = original @ special_ortho_group.rvs(20, random_state=0)
    rotated[[3, 7]] = rotated[[7, 3]]
    first_path = save_model(tmp_path / "first.w2v", ImportedModel("first", Vectors.from_matrix(words, original)))
    second_path = save_model(tmp_path / "second.w2v", ImportedModel("second", Vectors.from_matrix(words, rotated)))
    result = run_w2v_json("align", first_path, second_path, "--word", "w3", "--word", "w5")
    assert result["across"]["w3"][0][0] == "w7"
    assert result["across"]["w5"][0][0] == "w5"
    assert {row[0] for row in result["shifted"][:2]} == {"w3", "w7"}
    assert result["precision"]["first"] == 198 / 200
    assert "top 10" in run_w2v("align", first_path, second_path).stdout
