from support.app_context import create_small_run, has_pending_corpora, wait_for_jobs
from support.projects import save_models
from w2v_engine.workflows.corpora import load_corpus


def test_lookup_waits_for_its_start_and_tells_found_changed_and_missing_corpora_apart(context, tmp_path):
    save_models(tmp_path / "project.w2v", [create_small_run(tmp_path / f"{seed}.txt", seed) for seed in range(3)])
    (tmp_path / "1.txt").write_text("a different text")
    (tmp_path / "2.txt").unlink()
    context.files.open_inputs(str(tmp_path / "project.w2v"))
    wait_for_jobs(context)
    project = context.project
    found_run, changed_run, missing_run = project.runs
    assert project.is_corpus_pending(found_run.corpus_metadata)
    assert project.get_corpus(found_run) is None

    context.corpus_locator.start_lookups()
    wait_for_jobs(context)
    assert not has_pending_corpora(context)
    assert project.get_corpus(found_run).token_count == load_corpus([tmp_path / "0.txt"]).token_count
    assert "has changed" in str(project.get_corpus_error(changed_run.corpus_metadata))
    assert project.get_corpus(missing_run) is None
    assert project.get_corpus_error(missing_run.corpus_metadata) is None
    assert not project.is_modified
