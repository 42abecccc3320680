import numpy as np

from w2v_engine.lessons.ablation import Technique
from w2v_engine.models import Run
from w2v_engine.workflows.ablation import train_ablation_stages


def test_stages_lead_from_the_classic_run_to_the_tuned_one(create_corpus, tutorial_corpus):
    corpus = create_corpus("\n".join(tutorial_corpus.get_sentence_text(index) for index in range(800)))
    stages = []
    train_ablation_stages(corpus, stages.append)
    assert [stage.technique for stage in stages] == list(Technique)
    matrices = [stage.query_parser.vectors.matrix for stage in stages]
    for preset, matrix in (("classic", matrices[0]), ("tuned", matrices[-1])):
        expected_run = Run.create_untrained(corpus, preset=preset).train(corpus, 1)
        assert np.array_equal(matrix, expected_run.vectors.matrix)
    assert len({matrix.tobytes() for matrix in matrices}) == len(Technique)
    assert all(0 < stage.seed_stability < 1 for stage in stages)
