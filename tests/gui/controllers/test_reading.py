import pytest

from support.app_context import finish_training, wait_for_jobs
from support.qt import wait_until


@pytest.fixture
def reading(context, create_corpus):
    context.project.replace(corpus=create_corpus("Apple apple pear plum\n" * 20))
    return context.reading


def test_option_changes_the_preview_but_not_the_project_until_reverted(context, reading):
    reading.set_option("keep_case", True)
    wait_for_jobs(context)
    assert reading.has_changed_options
    assert "Apple" in reading.model.corpus.vocabulary.ids
    assert "Apple" not in context.project.corpus.vocabulary.ids
    reading.revert()
    assert not reading.has_changed_options
    assert reading.model.corpus is context.project.corpus


def test_apply_waits_for_the_reading_and_includes_the_latest_draft(context, reading):
    context.navigation.set_page("corpus")
    reading.select_list("stop_words")
    reading.edit_draft("pear")
    reading.apply_and_train()
    wait_until(lambda: context.project.models)
    finish_training(context)
    assert context.project.models[0].vectors.words == ["apple", "plum"]
    assert context.navigation.page == "train"
    assert not reading.has_changed_options


def test_failed_reading_starts_no_training(context, reading):
    reading.set_option("stop_words", ("apple", "pear", "plum"))
    reading.apply_and_train()
    wait_for_jobs(context)
    assert reading.model.error_message is not None
    assert not context.project.models


def test_extending_a_list_keeps_text_that_was_just_typed(reading):
    reading.select_list("stop_words")
    reading.edit_draft("pear")
    reading.extend_list("stop_words", ["plum"])
    assert reading.model.options.stop_words == ("pear", "plum")
    assert reading.draft.text == "pear\nplum"


def test_opening_another_corpus_discards_the_options(context, reading, create_corpus):
    reading.set_option("keep_case", True)
    other_corpus = create_corpus("x y z\n", "other.txt")
    context.project.replace(corpus=other_corpus)
    wait_for_jobs(context)
    assert not reading.model.options.keep_case
    assert reading.model.corpus is other_corpus
