import pytest

from support.planted_terms import PLANTED_NAMES, generate_text_with_names
from w2v_engine.corpus.matching import get_word_counts
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.reader import read_texts, tokenize_text
from w2v_engine.corpus.terms import sample
from w2v_engine.corpus.terms.discovery import discover_terms
from w2v_engine.progress import CancelledError

TEXT = generate_text_with_names()


def read_text(text, **options):
    return read_texts([text], options=ReadingOptions(**options))


def list_words(terms):
    return [term.term for term in terms]


def test_only_the_planted_names_are_found_in_order_of_repairs():
    assert list_words(discover_terms(read_text(TEXT))) == list(PLANTED_NAMES)


def test_counts_equal_those_of_reading_with_and_without_protection():
    corpus = read_text(TEXT)
    protected_corpus = read_text(TEXT, keep=PLANTED_NAMES)
    counts = get_word_counts(corpus.vocabulary)
    protected_counts = get_word_counts(protected_corpus.vocabulary)
    terms = discover_terms(corpus)
    for term in terms:
        assert term.count == TEXT.count(term.term)
        assert term.count == protected_counts[term.term]
        assert term.repair_count + term.damage_count == term.count - counts.get(term.term, 0)
    assert len(terms) == len(PLANTED_NAMES)
    assert discover_terms(protected_corpus) == []


def test_segmentations_and_examples_are_token_sequences_of_the_corpus():
    corpus = read_text(TEXT)
    segmented_text = " " + " ".join(corpus.vocabulary.words[word_id] for word_id in corpus.token_ids) + " "
    term = discover_terms(corpus)[0]
    assert term.segmentations
    for (tokens, count), example in zip(term.segmentations, term.examples, strict=True):
        assert tokens != (term.term,)
        assert term.term in "".join(tokens)
        assert segmented_text.count(f" {' '.join(tokens)} ") == count
        assert f" {' '.join(example)} " in segmented_text


def test_term_that_would_break_a_longer_protected_word_is_not_proposed():
    text = TEXT + "岑翊堂，" * 300
    assert "岑翊" not in list_words(discover_terms(read_text(text, keep=["岑翊堂"])))


def test_longer_protected_word_wins_over_one_inside_it():
    options = ReadingOptions(keep=("岑翊", "岑翊堂", "小岑翊"))
    assert tokenize_text("岑翊堂，小岑翊，岑翊", options) == ["岑翊堂", "小岑翊", "岑翊"]


def test_term_that_contains_a_better_term_is_not_proposed():
    assert list_words(discover_terms(read_text(TEXT + "岑翊骉，" * 40 + "骉，" * 200))) == list(PLANTED_NAMES)


def test_traditional_text_gives_the_same_names():
    text = TEXT.translate(
        str.maketrans("邬砚国级机关发经济问叹领闻见军队学题后来师诉", "鄔硯國級機關發經濟問嘆領聞見軍隊學題後來師訴")
    )
    assert set(list_words(discover_terms(read_text(text)))) == {"岑翊", "澹台硯", "鄔琮"}


def test_sampled_corpus_has_exact_counts_and_extrapolated_repairs(monkeypatch):
    corpus = read_text(TEXT)
    expected_terms = {term.term: term for term in discover_terms(corpus)}
    monkeypatch.setattr(sample, "_BLOCK_BYTES", 2000)
    monkeypatch.setattr(sample, "MAX_SAMPLE_BYTES", len(corpus.text) // 2)
    terms = discover_terms(corpus)
    assert set(list_words(terms)) == set(PLANTED_NAMES)
    for term in terms:
        assert term.count == TEXT.count(term.term)
        assert term.repair_count == pytest.approx(expected_terms[term.term].repair_count, rel=0.25)


@pytest.mark.parametrize("text", ["New York is large. " * 50, "岑翊 曰 消息 很 重要 。\n" * 50])
def test_text_without_raw_chinese_has_no_result(text):
    assert discover_terms(read_text(text)) is None


def test_splitting_by_character_has_no_result():
    assert discover_terms(read_text(TEXT, split="characters")) is None


def test_short_text_has_no_terms():
    assert discover_terms(read_text("今天天气很好")) == []


def test_progress_increases_and_can_cancel():
    fractions = []
    discover_terms(read_text(TEXT), fractions.append)
    assert fractions == sorted(fractions)
    assert 0.5 < fractions[-1] <= 1

    def cancel(fraction):
        raise CancelledError

    with pytest.raises(CancelledError):
        discover_terms(read_text(TEXT), cancel)
