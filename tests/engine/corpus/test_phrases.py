from support.corpora import generate_zipf_text
from w2v_engine.models import Run


def test_planted_phrases_are_joined_within_sentences_only(create_corpus):
    lines = generate_zipf_text(120_000).splitlines()
    for index in range(0, 9000, 90):
        lines[index] += " in New York " + lines[index + 1] + " 人工 智能"
        lines[index + 2] += " new"
        lines[index + 3] = "york " + lines[index + 3]
    corpus = create_corpus("\n".join(lines), phrases=True, stop_words=["new"], split="segmented")
    counts = dict(zip(corpus.vocabulary.words, corpus.vocabulary.counts, strict=True))
    planted_counts = {word: count for word, count in counts.items() if not word.startswith("w")}
    assert planted_counts == {"in": 100, "york": 100, "new_york": 100, "人工智能": 100}
    assert Run.create_untrained(corpus).query_parser.find_word("New York") == "new_york"
