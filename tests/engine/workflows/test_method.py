"""The exported commands are run in another directory, and their vectors are compared with the original ones."""

import hashlib
import shlex
import shutil
from dataclasses import replace

import numpy as np
import pytest
from threadpoolctl import OpenBLASController, threadpool_limits

from support.cli import run_w2v, run_w2v_json
from support.corpora import generate_zipf_text
from support.projects import FORMAT_FIXTURES
from w2v_engine import api
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.parameters import get_parameters
from w2v_engine.training import history
from w2v_engine.training.provenance import detect_environment
from w2v_engine.word2vec.settings import Settings

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

SMALL_SETTINGS = {"threads": 1, "dim": 8, "epochs": 2}
ALL_OPTIONS = {
    "split": "raw",
    "segmenter": "rjieba",
    "encoding": "utf-8",
    "column": ["title", "body text"],
    "rejoin": False,
    "simplify": True,
    "keep_case": True,
    "digits": "zero",
    "unique_lines": True,
    "phrases": True,
    "keep": ["New York"],
    "aliases": {"wd": "we"},
    "dictionary": {"云原生": 50},
    "stop_words": ["wb", "it's"],
    "where": {"party": "a b"},
}


@pytest.fixture
def source_directory(tmp_path):
    directory = tmp_path / "private"
    directory.mkdir()
    (directory / "text.txt").write_text(generate_zipf_text(3000))
    return directory


@pytest.fixture
def corpus(source_directory):
    return api.read(source_directory / "text.txt")


@pytest.fixture
def repeat_run(source_directory, tmp_path, monkeypatch):
    def run_exported_commands(run):
        api.save(tmp_path / "original.w2v", run)
        (method,) = run_w2v_json("method", tmp_path / "original.w2v")["runs"]
        monkeypatch.chdir(shutil.move(source_directory, tmp_path / "elsewhere"))
        for name, content in method["files"].items():
            (tmp_path / "elsewhere" / name).write_text(content, "utf-8")
        for command in method["commands"]:
            result = run_w2v(*shlex.split(command)[1:])
            assert result.exit_code == 0, result.stderr
        return method, api.load("repeated.w2v")[0]

    return run_exported_commands


def get_method(run):
    return api.method(run).to_dict()["runs"][0]


def stop_after_first_epoch(run, corpus):
    trainer = run.create_trainer(corpus)

    def stop_when_due(chunks_done):
        if chunks_done >= run.history.chunks_per_epoch:
            trainer.stop()
        return run.history.chunks_per_epoch if chunks_done == 0 else float("inf")

    run.callbacks.set_callback("stop", stop_when_due)
    trainer.start(1)
    trainer.wait()
    run.callbacks.set_callback("stop", lambda _: float("inf"))


@pytest.fixture
def stopped_run(corpus):
    run = Run.create_untrained(corpus, dim=8, epochs=3)
    stop_after_first_epoch(run, corpus)
    return run


def test_commands_repeat_a_run_with_every_reading_option(source_directory, repeat_run):
    assert ALL_OPTIONS.keys() == {parameter.name for parameter in get_parameters(ReadingOptions)}
    lines = generate_zipf_text(3000).translate(str.maketrans("0123456789", "abcdefghij")).splitlines()
    rows = [f"New York 云原生 {index},{line},{'a b' if index % 3 else 'c'}\n" for index, line in enumerate(lines)]
    (source_directory / "-it's $HOME.csv").write_text("title,body text,party\n" + "".join(rows), "utf-8")
    corpus = api.read(source_directory / "-it's $HOME.csv", **ALL_OPTIONS)
    run = api.train(corpus, **SMALL_SETTINGS, objective="hs", architecture="skipgram", seed=7, rate=0.0123)
    method, repeated_run = repeat_run(run)
    assert method["bit_for_bit"]
    assert repeated_run.corpus_metadata.options == corpus.metadata.options
    assert repeated_run.settings == run.settings
    np.testing.assert_array_equal(repeated_run.vectors.matrix, run.vectors.matrix)
    assert method["vectors_sha256"] == hashlib.sha256(repeated_run.vectors.matrix.tobytes()).hexdigest()


def test_commands_repeat_a_stop_added_epochs_and_a_new_rate(stopped_run, corpus, repeat_run):
    assert "stopped at epoch 1.0 of 3" in get_method(stopped_run)["limitations"][0]
    api.resume(stopped_run, corpus=corpus, threads=1)
    api.resume(stopped_run, epochs=2, threads=1)
    api.resume(stopped_run, epochs=1, rate=0.01, threads=1)
    method, repeated_run = repeat_run(stopped_run)
    assert method["bit_for_bit"]
    assert len(method["commands"]) == 3
    np.testing.assert_array_equal(repeated_run.vectors.matrix, stopped_run.vectors.matrix)


@pytest.mark.parametrize("change", [{"rate": 0.01}, {"epochs": 1}])
def test_schedule_change_in_mid_training_is_reported(stopped_run, corpus, repeat_run, change):
    api.resume(stopped_run, corpus=corpus, threads=1, **change)
    method, repeated_run = repeat_run(stopped_run)
    assert "mid-training" in method["limitations"][0]
    assert repeated_run.settings == stopped_run.settings
    assert not np.array_equal(repeated_run.vectors.matrix, stopped_run.vectors.matrix)


def test_vectors_do_not_depend_on_the_blas_thread_count():
    token_lists = np.random.default_rng(0).integers(3000, size=(1000, 20)).astype(str).tolist()
    checksums = set()
    for blas_thread_count in (1, 2):  # The window uses one, and the command line one for each core.
        with threadpool_limits(blas_thread_count, "blas"):
            OpenBLASController.clear_controlling_thread()  # As at start-up, any thread may now set the limit.
            run = api.train(api.from_tokens(token_lists), threads=1, dim=100, epochs=1, subword_weight=0)
        checksums.add(get_method(run)["vectors_sha256"])
    assert len(checksums) == 1


def test_threads_of_an_earlier_segment_are_reported(corpus):
    run = api.train(corpus, **SMALL_SETTINGS | {"threads": 2})
    api.resume(run, epochs=1, threads=1)
    assert not get_method(run)["bit_for_bit"]
    assert "do not repeat the vectors bit for bit. Training used 2 threads" in str(api.method(run))


def test_resuming_on_another_cpu_is_reported(stopped_run, corpus, monkeypatch):
    monkeypatch.setattr(history, "detect_environment", lambda: replace(detect_environment(), cpu="arm64 other"))
    api.resume(stopped_run, corpus=corpus, threads=1)
    assert "another CPU" in get_method(stopped_run)["limitations"][0]
    assert f"| CPU | {detect_environment().cpu}, arm64 other |" in str(api.method(stopped_run))


def test_version_1_run_claims_neither_exactness_nor_versions():
    method = get_method(api.load(FORMAT_FIXTURES / "version-1-compared.w2v")[0])
    assert "earlier version" in method["limitations"][0]
    assert method["environments"] == []


def test_corpus_from_python_has_no_commands():
    method = get_method(api.train(api.from_texts(generate_zipf_text(3000).splitlines()), **SMALL_SETTINGS))
    assert method["commands"] == []
    assert not method["bit_for_bit"]


def test_list_that_no_file_can_express_is_reported(source_directory):
    run = api.train(api.read(source_directory, keep=["w1, w2"]), **SMALL_SETTINGS)
    assert "list keep" in get_method(run)["limitations"][0]


def test_inputs_with_equal_names_stay_distinct(source_directory, tmp_path):
    other_directory = shutil.copytree(source_directory, tmp_path / "other")
    corpus = api.read(source_directory / "text.txt", other_directory / "text.txt", stop_words="common")
    method = get_method(api.train(corpus, **SMALL_SETTINGS))
    assert [path for path, _, _ in method["sources"]] == ["1/text.txt", "2/text.txt"]
    assert "train 1/text.txt 2/text.txt -o repeated.w2v --stop-words common " in method["commands"][0]


@pytest.mark.parametrize("file_name", ["method.md", "method.html"])
def test_file_has_checksums_and_lists_but_no_absolute_path(source_directory, tmp_path, file_name):
    corpus = api.read(source_directory, stop_words=["w9"])
    run = api.train(corpus, **SMALL_SETTINGS)
    run.name = "<b>name"
    for _ in range(2):  # The second export replaces the first.
        api.method(run, output=source_directory / file_name)
    text = (source_directory / file_name).read_text("utf-8")
    assert "private/text.txt" in text
    assert hashlib.sha256((source_directory / "text.txt").read_bytes()).hexdigest() in text
    assert "w9\n" in text
    assert tmp_path.name not in text
    assert "<b>" not in text
    for parameter in get_parameters(Settings):
        assert f"--{parameter.hyphenated_name} " in text
    assert api.read(source_directory, stop_words=["w9"]).metadata.fingerprint == corpus.metadata.fingerprint


def test_output_replaces_no_other_file(corpus, source_directory, tmp_path):
    run = api.train(corpus, **SMALL_SETTINGS)
    (tmp_path / "paper.md").write_text("# Method\n")
    with pytest.raises(UserError, match="not an earlier output"):
        api.method(run, output=tmp_path / "paper.md")
    with pytest.raises(UserError, match="also the input"):
        api.method(run, output=source_directory / "text.txt")


def test_command_and_function_agree(source_directory, tmp_path):
    api.save(tmp_path / "m.w2v", api.train(api.read(source_directory, aliases={"w3": "w4"}), **SMALL_SETTINGS))
    result = api.method(*api.load(tmp_path / "m.w2v"))
    assert run_w2v_json("method", tmp_path / "m.w2v") == result.to_dict()
    assert run_w2v("method", tmp_path / "m.w2v").stdout == str(result)


def test_imported_vectors_have_no_method(tmp_path):
    (tmp_path / "vectors.txt").write_text("2 2\na 1 0\nb 0 1\n")
    assert "Imported vectors do not record one" in run_w2v("method", tmp_path / "vectors.txt").stderr
