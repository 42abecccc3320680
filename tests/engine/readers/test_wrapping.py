import textwrap

import numpy as np
import pytest

from support.corpora import generate_zipf_text, get_token_lists


def generate_paragraphs(corpus, style):
    sentences = []
    for index in range(3000):
        tokens = corpus.get_tokens(index)
        is_english = corpus.get_sentence_text(index).isascii()
        if is_english != (style == "english"):
            continue
        if is_english:
            sentences.append(" ".join(tokens) + ". ")
        elif style == "segmented":
            sentences.append(" ".join(tokens) + " 。")
        else:
            sentences.append("".join(tokens) + "。")
    rng = np.random.default_rng(0)
    return ["".join(rng.choice(sentences, rng.integers(8, 30))).strip() for _ in range(400)]


def split_at_width(text, width):
    return [text[start : start + width] for start in range(0, len(text), width)]


@pytest.mark.parametrize(
    ("style", "wrap_paragraph"),
    [
        ("raw", lambda text: [f"    {text[:38]}", *split_at_width(text[38:], 40)]),
        ("segmented", lambda text: textwrap.wrap(text, 45)),
        ("english", lambda text: [*textwrap.wrap(text, 72), ""]),
        ("english", lambda text: split_at_width(text, 80)),
    ],
    ids=["Chinese in mid-word", "segmented", "English", "English in mid-word"],
)
def test_wrapped_lines_are_joined(tutorial_corpus, create_corpus, style, wrap_paragraph):
    paragraphs = generate_paragraphs(tutorial_corpus, style)
    wrapped_text = "".join(line + "\r\n" for paragraph in paragraphs for line in wrap_paragraph(paragraph))
    expected = create_corpus("\n".join(paragraphs))
    actual = create_corpus(wrapped_text)
    assert actual.vocabulary.words == expected.vocabulary.words
    assert actual.token_ids.tolist() == expected.token_ids.tolist()
    assert actual.sentence_count == pytest.approx(expected.sentence_count, rel=0.002)
    assert create_corpus(wrapped_text, rejoin=False).sentence_count > 1.1 * expected.sentence_count


@pytest.mark.parametrize(
    "text",
    [
        generate_zipf_text(6000, sentence_length=20),
        "白日依山尽，黄河入海流。欲穷千里目，更上一层楼。\n" * 50,
        "\tan indented line\n" * 20,
    ],
    ids=["records", "verse", "indented"],
)
def test_unwrapped_lines_are_not_joined(create_corpus, text):
    assert get_token_lists(create_corpus(text)) == get_token_lists(create_corpus(text, rejoin=False))
    assert not create_corpus(text).notices
