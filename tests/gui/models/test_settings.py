from support.app_context import record_signals
from w2v_engine.word2vec.settings import Architecture, Objective


def test_overrides_take_their_declared_type_and_reach_the_settings(context, tutorial_corpus):
    context.project.replace(corpus=tutorial_corpus)
    context.settings.set_override("dim", 7.0)
    context.settings.set_override("architecture", "skipgram")
    settings = context.settings.resolve_settings(Objective.HS)
    assert type(context.settings.overrides["dim"]) is int
    assert settings.dim == 7
    assert settings.architecture is Architecture.SKIPGRAM


def test_opening_another_project_clears_the_overrides(context):
    context.settings.set_override("dim", 7)
    context.project.replace()
    assert context.settings.overrides == {}


def test_changed_is_emitted_for_a_new_corpus_but_not_for_equal_values(context, tutorial_corpus):
    context.settings.set_override("dim", 7)
    with record_signals(context.settings, "changed") as signal_names:
        context.settings.set_override("dim", 7)
        context.settings.set_objectives(["hs", "ns"])
        assert signal_names == []
        context.project.set_corpus(tutorial_corpus)
    assert signal_names == ["changed"]
