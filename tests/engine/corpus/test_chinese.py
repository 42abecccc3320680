import re
import stat
import sys
from pathlib import Path

import pytest

from support.corpora import get_token_lists
from support.processes import run_process
from w2v_engine.corpus import chinese


def test_rjieba_segments_like_jieba(news_corpus, create_corpus):
    text = re.sub(r"[^\u4e00-\u9fa5。，\n]", "", news_corpus.text[:300_000].tobytes().decode(errors="ignore"))
    assert get_token_lists(create_corpus(text)) == get_token_lists(create_corpus(text, segmenter="jieba"))


def test_jieba_prints_nothing_and_writes_no_temporary_file(tmp_path):
    code = (
        "from w2v_engine.corpus.reader import ReadingOptions, tokenize_text;"
        "assert tokenize_text('我们在北京学习', ReadingOptions(segmenter='jieba')) == ['我们', '在', '北京', '学习']"
    )
    result = run_process([sys.executable, "-W", "always", "-c", code], TMPDIR=str(tmp_path))
    assert result.stderr == ""
    assert result.stdout == ""
    assert result.returncode == 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")
@pytest.mark.filterwarnings("ignore")
def test_jieba_cache_directory_is_private(tmp_path, monkeypatch):
    monkeypatch.setenv("W2V_HOME", str(tmp_path))
    monkeypatch.setattr("jieba.Tokenizer.initialize", lambda self: None)
    directory = Path(chinese._create_jieba_tokenizer().tmp_dir)
    assert stat.S_IMODE(directory.stat().st_mode) == 0o700
