from w2v_engine.models import Run
from w2v_engine.training.records import MAX_REPLAY_FRAMES


def test_replay_stays_bounded_when_epochs_are_added(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, epochs=1)
    run.record_replay()
    for _ in range(20):
        run.train(tutorial_corpus)
        run.add_epochs(1)
    last_recorded_at, _ = run.replay.frames[-1]
    assert 10 < len(run.replay.frames) <= MAX_REPLAY_FRAMES
    assert last_recorded_at == run.history.chunks_done
