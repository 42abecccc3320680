from support.projects import load_models
from w2v_engine.models import Run
from w2v_engine.workflows import recovery
from w2v_engine.workflows.projects import Project


def test_recovery_copy_is_saved_adopted_and_deleted(tutorial_corpus, tmp_path):
    path = recovery.get_recovery_path()
    recovery.save_recovery_copy(Project([Run.create_untrained(tutorial_corpus, dim=4)]), recovery.CheckpointTimer())
    orphan_path = path.rename(tmp_path / "orphan.w2v")
    recovery.adopt_recovery_copy(orphan_path)
    assert load_models(path)[0].settings.dim == 4
    assert not orphan_path.exists()
    recovery.delete_recovery_copy()
    assert not path.exists()
