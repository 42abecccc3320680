import pytest

from w2v_engine import api

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.mark.parametrize(
    "call",
    [
        lambda run: api.neighbours(run, "cofee"),
        lambda run: api.similarity(run, "tea", "cofee"),
        lambda run: api.contexts(run, "cofee"),
        lambda run: api.contexts(run, "tea", "cofee"),
        lambda run: api.suggest(run, "cofee"),
        lambda run: api.suggest(run, "tea", reject="cofee"),
        lambda run: api.project(run, axes="tea cofee"),
        lambda run: api.align(run, run, words="cofee"),
        lambda run: api.plot_tree(run, "cofee"),
        lambda run: run.vectors["cofee"],
        lambda run: run.predict(["cofee"]),
        lambda run: run.most_similar("cofee"),
        lambda run: run.similarity("tea", "cofee"),
    ],
)
def test_unknown_word_raises_with_near_matches(run, call):
    with pytest.raises(api.UserError, match="Near matches: coffee"):
        call(run)


@pytest.mark.parametrize(
    ("call", "expected_hint"),
    [
        (lambda run: api.train([["a", "b"]]), "from_tokens"),
        (lambda run: api.read([["a", "b"]]), "from_tokens"),
        (lambda run: api.compare("sample:tutorial"), "read"),
        (lambda run: api.neighbours([run], "tea"), "one item of the list"),
        (lambda run: api.save(run, "model.w2v"), "file path"),
        (lambda run: api.contexts(run, "tea", top=0), "top must be"),
        (lambda run: api.project(run, method="umap"), "pca, tsne, axes"),
        (lambda run: api.similarity(run, "tea", 3), "must be a string"),
        (lambda run: api.align(run, run, pairs=["tea"]), "two words"),
        (lambda run: api.compare(run, run, dim=10), "take no settings"),
        (lambda run: api.resume(run), "epochs=N"),
        (lambda run: api.resume(run, epochs=0), "epochs must be"),
        (lambda run: api.evaluate(run).value, "Take one"),
        (lambda run: api.plot_comparison(run), "result of compare"),
    ],
)
def test_invalid_argument_raises_with_the_next_step(run, call, expected_hint):
    with pytest.raises(api.UserError, match=expected_hint):
        call(run)


def test_notice_is_a_warning_attributed_to_the_caller():
    with pytest.warns(UserWarning, match="too small") as records:
        api.train(api.from_tokens([["a", "b", "c"]] * 5), epochs=1)
    assert records[0].filename == __file__
