import numpy as np

from w2v_engine.models import ImportedModel
from w2v_engine.word2vec.vectors import Vectors
from w2v_engine.workflows.evaluation import evaluate_model, load_evaluation_sets


def test_result_has_the_score_coverage_and_limited_mistakes(tmp_path):
    angles = np.radians([0, 5, 80, 90, 94])
    matrix = np.column_stack([np.cos(angles), np.sin(angles)])
    model = ImportedModel("planted", Vectors.from_matrix(["tea", "coffee", "milk", "paris", "rome"], matrix))
    path = tmp_path / "groups.txt"
    path.write_text("drinks: tea coffee milk\ncities: paris rome oslo\n")
    evaluation_sets = load_evaluation_sets([path])

    (entry,) = evaluate_model(model, evaluation_sets, max_mistakes=5).to_dict()

    assert entry["kind"] == "category"
    assert entry["score"] == 4 / 5
    assert entry["asked"] == 5
    assert entry["total"] == 6
    assert entry["wrong"] == [["milk", "drinks", "cities (paris)"]]
    assert evaluate_model(model, evaluation_sets).to_dict()[0]["wrong"] == []
