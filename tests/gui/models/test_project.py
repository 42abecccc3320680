from support.app_context import create_random_model, create_small_run, record_signals
from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.corpora import load_corpus

SIGNAL_NAMES = ("replaced", "models_changed", "visibility_changed", "corpus_changed", "path_changed", "open_changed")


def test_only_the_last_two_models_of_an_opened_project_are_visible(context):
    models = [create_random_model(name) for name in "abc"]
    context.project.replace(models)
    assert context.project.visible_models == tuple(models[1:])


def test_hiding_a_model_emits_only_visibility_changed_and_only_once(context):
    model = create_random_model("a")
    context.project.replace([model])
    with record_signals(context.project, *SIGNAL_NAMES) as signal_names:
        context.project.set_visible(model, False)
        context.project.set_visible(model, False)
    assert signal_names == ["visibility_changed"]


def test_removing_a_hidden_model_does_not_emit_visibility_changed(context):
    models = [create_random_model(name) for name in "abc"]
    context.project.replace(models)
    with record_signals(context.project, *SIGNAL_NAMES) as signal_names:
        context.project.remove_model(models[0])
    assert signal_names == ["models_changed"]


def test_added_models_get_unique_names(context):
    context.project.replace([create_random_model("NS")])
    context.project.add_models([create_random_model("NS"), create_random_model("ns")])
    assert [model.name for model in context.project.models] == ["NS", "NS 2", "ns 3"]


def test_undoing_a_word_list_change_clears_the_modified_flag(context, tmp_path):
    project = context.project
    project.replace([create_random_model("a")])
    project.mark_saved(tmp_path / "project.w2v", project.create_snapshot())
    modified_values = []
    project.modified_changed.connect(lambda: modified_values.append(project.is_modified))
    context.word_lists.add_lists([WordList("list", ("a",))])
    context.word_lists.undo_stack.undo()
    assert modified_values == [True, False]


def test_corpus_is_released_with_its_last_run_unless_it_is_current(context, tmp_path):
    runs = [create_small_run(tmp_path / f"text{seed}.txt", seed) for seed in range(2)]
    context.project.replace(runs)
    for run in runs:
        context.project.add_located_corpus(load_corpus(run.corpus_metadata.inputs))
    assert context.project.has_corpus(runs[0].corpus_metadata)
    for run in runs:
        context.project.remove_model(run)
    assert not context.project.has_corpus(runs[0].corpus_metadata)
    assert context.project.has_corpus(runs[1].corpus_metadata)


def test_renaming_keeps_names_unique_and_ignores_a_blank_name(context):
    models = [create_random_model(name) for name in "ab"]
    context.project.replace(models)
    context.project.rename_model(models[0], "B")
    context.project.rename_model(models[1], " ")
    assert [model.name for model in models] == ["B 2", "b"]


def test_one_text_with_other_options_gets_a_numbered_label(context, create_corpus):
    corpora = [create_corpus("A a b", keep_case=keep_case) for keep_case in (False, True, False)]
    for corpus in corpora:
        context.project.set_corpus(corpus)
    labels = [context.project.get_corpus_label(metadata) for metadata in context.project.corpora]
    assert labels == ["text.txt", "text.txt (2)"]
