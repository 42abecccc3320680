import pytest

from w2v_engine.presentation.token_preview import MAX_EXCERPT_TOKENS, find_token_excerpts, format_example_sentences


@pytest.mark.parametrize("match_index", [0, 100, 199])
def test_excerpt_of_a_long_sentence_contains_the_match(create_corpus, match_index):
    tokens = ["filler"] * 200
    tokens[match_index] = "target"
    corpus = create_corpus("no match here\n" + " ".join(tokens) + "\n")
    (excerpt,) = find_token_excerpts(corpus, "Target", 5)
    assert excerpt.sentence_index == 1
    assert len(excerpt.tokens) == MAX_EXCERPT_TOKENS
    assert "target" in excerpt.tokens


def test_example_sentences_are_evenly_spaced(create_corpus):
    corpus = create_corpus("".join(f"line w{index}\n" for index in range(9)))
    assert format_example_sentences(corpus, 3) == ["line / w0", "line / w3", "line / w6"]
