import pytest

from w2v_engine.corpus.reader import read_corpus
from w2v_engine.workflows import document_pages
from w2v_engine.workflows.document_pages import read_document_page

SENTENCES = [f"Line {'x' * (index + 1)} is about {'War' if index == 17 else 'trade'}." for index in range(30)]


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    monkeypatch.setattr(document_pages, "PAGE_BYTES", 200)
    path = tmp_path / "texts.csv"
    path.write_text(f"id,text\n1,The first text is about war.\n2,{' '.join(SENTENCES)}\n3,\n")
    return read_corpus(path)


def test_pages_partition_the_document(corpus):
    page_starts = read_document_page(corpus, 1).page_starts
    pages = [read_document_page(corpus, start) for start in page_starts]
    assert len(pages) > 3
    assert [passage.text for page in pages for passage in page.passages] == SENTENCES


def test_page_has_the_sentence_with_its_words_marked(corpus):
    page = read_document_page(corpus, 18, ["war", "absent"])
    passage = page.passages[page.sentences.index(18)]
    assert passage.text == SENTENCES[17]
    assert [passage.text[start:stop] for start, stop in passage.spans] == ["War"]
