from w2v_engine.lessons.step_examples import prepare_run_example, prepare_tiny_example, select_comparable_runs
from w2v_engine.models import Run
from w2v_engine.word2vec.settings import Architecture, Objective


def test_tiny_simulators_are_reused_until_a_word_is_new():
    options = {"example_index": 1, "language": "en", "architecture": Architecture.CBOW}
    first = prepare_tiny_example({}, "", **options)
    assert prepare_tiny_example(first.simulators, "", **options).simulators is first.simulators
    extended = prepare_tiny_example(first.simulators, "zebras gallop", **options)
    assert "zebras" in extended.simulators[Objective.NS].vocabulary.ids


def test_run_example_omits_unknown_words_and_centers_on_the_selection(create_corpus):
    corpus = create_corpus("red green blue\n" * 5)
    runs = [Run.create_untrained(corpus)]
    example = prepare_run_example(
        {}, "red zzz green blue", example_index=0, runs=runs, corpus=corpus, selected_word="green"
    )
    assert example.sentence == ["red", "green", "blue"]
    assert example.center_index == 1
    assert example.unknown_words == ["zzz"]


def test_comparable_run_is_the_last_with_the_other_objective_and_the_same_window(create_corpus):
    corpus = create_corpus("red green blue\n" * 5)
    settings = [("hs", 2), ("ns", 2), ("ns", 2), ("ns", 3), ("hs", 2)]
    runs = [Run.create_untrained(corpus, objective=objective, window=window) for objective, window in settings]
    assert select_comparable_runs(runs[0], runs) == [runs[0], runs[2]]


def test_run_example_finds_the_selection_in_a_corpus_with_different_word_ids(create_corpus):
    runs = [Run.create_untrained(create_corpus("red red red green green blue\n" * 5))]
    corpus = create_corpus("blue blue blue\ngreen red\n" * 5, name="other.txt")
    example = prepare_run_example({}, "", example_index=0, runs=runs, corpus=corpus, selected_word="red")
    assert example.sentence == ["green", "red"]
