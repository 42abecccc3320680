import numpy as np
import pytest

from support.documents import VECTOR_MATRIX, encode_csv, write_files
from w2v_engine.errors import UserError
from w2v_engine.storage.vector_formats.detection import detect_vector_file
from w2v_engine.storage.vector_formats.importer import import_vectors

WORDS = ["a,b", "1990", "New York", "篮球", *(f"w{index}" for index in range(26))]
NUMBERS = [[str(number) for number in row] for row in VECTOR_MATRIX]
ROWS = [[word, *row] for word, row in zip(WORDS, NUMBERS, strict=True)]
MATRIX = encode_csv(NUMBERS, delimiter="\t")
FILES = {
    "headless": {"v.csv": encode_csv(ROWS)},
    "numbered header": {"v.csv": encode_csv([["", *range(8)], *ROWS], "utf-8-sig")},
    "index": {"v.csv": encode_csv([["", "word", *"abcdefgh"], *([n, *row] for n, row in enumerate(ROWS))])},
    "word last": {"v.csv": encode_csv([*row[1:], row[0]] for row in ROWS)},
    "decimal commas": {"v.csv": encode_csv(ROWS, delimiter=";").replace(b".", b",")},
    "short header": {"v.tsv": encode_csv([list("abcdefgh"), *ROWS], delimiter="\t")},
    "projector": {"v.tsv": MATRIX, "metadata.tsv": "\n".join(WORDS).encode()},
    "projector with counts": {
        "v.tsv": MATRIX,
        "v.metadata.tsv": "".join(["word\tcount\n", *(f"{word}\t5\n" for word in WORDS)]).encode(),
    },
}


@pytest.mark.parametrize("name", FILES)
def test_table_gives_its_words_and_vectors(tmp_path, name):
    vectors = import_vectors(write_files(tmp_path, FILES[name]) / next(iter(FILES[name]))).vectors
    assert vectors.words == WORDS
    np.testing.assert_allclose(vectors.matrix, VECTOR_MATRIX, rtol=1e-6)


@pytest.mark.parametrize(("files", "cause"), [({}, "without words"), ({"metadata.tsv": b"a\nb\n"}, "lists 2 words")])
def test_projector_matrix_needs_matching_words(tmp_path, files, cause):
    with pytest.raises(UserError, match=cause):
        import_vectors(write_files(tmp_path, {"v.tsv": MATRIX, **files}) / "v.tsv")


@pytest.mark.parametrize("text", ["Review {} is right here", "第{}家店很好"])
def test_texts_with_scores_are_not_vectors(tmp_path, text):
    content = encode_csv([text.format(index), *row[:3]] for index, row in enumerate(NUMBERS))
    assert detect_vector_file(write_files(tmp_path, {"a.csv": content}) / "a.csv") is None
