from support.cli import run_w2v, run_w2v_json


def test_corpus_counts_tokens_and_words(tmp_path):
    path = tmp_path / "text.txt"
    path.write_text("The cat, the dog. THE cat")
    result = run_w2v_json("corpus", path, "--min-count", 2)
    assert result["tokens"] == 6
    assert result["vocabulary"] == 2
    assert result["top"] == [["the", 3], ["cat", 2], ["dog", 1]]
    assert "6 tokens in 2 sentences" in run_w2v("corpus", path).stdout


def test_list_option_combines_a_file_with_the_built_in_stop_words(tmp_path):
    path = tmp_path / "text.txt"
    path.write_text("the cat and the dog")
    list_path = tmp_path / "stop.txt"
    list_path.write_text("dog")
    result = run_w2v_json("corpus", path, "--stop-words", "common", "--stop-words", list_path)
    assert result["top"] == [["cat", 1]]
