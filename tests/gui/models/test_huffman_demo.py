from support.qt import wait_until
from w2v_gui.models import huffman_demo
from w2v_gui.models.huffman_demo import HuffmanDemoModel


def test_playback_stops_at_the_complete_tree(context, tutorial_corpus, monkeypatch):
    monkeypatch.setattr(huffman_demo, "_PLAYBACK_INTERVAL_MS", 1)
    context.project.replace(corpus=tutorial_corpus)
    model = HuffmanDemoModel(context.project)
    model.start_playback()
    assert model.merges_done == 1
    wait_until(lambda: not model.is_playing)
    assert model.merges_done == 7


def test_smaller_vocabulary_limits_the_merges(context, tutorial_corpus, create_corpus):
    context.project.replace(corpus=tutorial_corpus)
    model = HuffmanDemoModel(context.project)
    model.move_by_merges(7)
    context.project.replace(corpus=create_corpus("red red red green green blue"))
    assert model.counts == {"red": 3, "green": 2, "blue": 1}
    assert model.merges_done == 2
