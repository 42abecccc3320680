from w2v_engine.models import Run


def test_callback_runs_at_the_requested_chunks_until_it_is_removed(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, epochs=1, dim=8)
    calls = []

    def record_call(chunks_done):
        calls.append(chunks_done)
        if len(calls) == 4:
            run.callbacks.remove_callback("test")
        return chunks_done + 7

    run.callbacks.set_callback("test", record_call)
    run.train(tutorial_corpus, 1)
    assert run.history.chunk_count > 28
    assert calls == [0, 7, 14, 21]
