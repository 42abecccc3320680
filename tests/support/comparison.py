"""Runs with the measurements that a comparison needs."""

from w2v_engine.models import Run
from w2v_engine.workflows.comparison import compare_models, measure_run, plan_comparison, start_live_scoring


def train_and_measure(run, corpus, seed_count=1):
    scorer = start_live_scoring(run, corpus)
    run.train(corpus, 1)
    scorer.score_pending()
    measure_run(run, corpus, seed_count, thread_count=1)
    return run


def create_measured_run(corpus, seed_count=1, **overrides):
    return train_and_measure(Run.create_untrained(corpus, **overrides), corpus, seed_count)


def create_measured_pair(corpus, seed_count=1, **overrides):
    return [train_and_measure(run, corpus, seed_count) for run in plan_comparison(corpus, overrides)]


def get_verdict(*models):
    return [str(sentence) for sentence in compare_models(models).verdict]
