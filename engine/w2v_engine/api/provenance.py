"""Remembers each model's corpus and project file for as long as the model exists, so callers need not pass them."""

from collections.abc import Sequence
from pathlib import Path
from weakref import WeakKeyDictionary, ref

from w2v_engine.api.arguments import require_corpus, require_model
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.models import Model, Run
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.workflows.corpora import CorpusNotFoundError, locate_corpus
from w2v_engine.workflows.projects import Project, ViewState
from w2v_engine.workflows.sources import ProtectedSources

type CorpusSource = Corpus | str | Path | None

_corpora: WeakKeyDictionary[Model, Corpus] = WeakKeyDictionary()
_project_paths: WeakKeyDictionary[Model, Path] = WeakKeyDictionary()
_view_states: WeakKeyDictionary[Model, tuple[list[ref[Model]], ViewState]] = WeakKeyDictionary()  # by first model


def record_corpus(run: Run, corpus: Corpus) -> None:
    _corpora[run] = corpus


def record_project_path(model: Model, path: Path) -> None:
    _project_paths[model] = path.absolute()


def record_view_state(project: Project) -> None:
    if project.view_state is not None:
        _view_states[project.models[0]] = ([ref(model) for model in project.models], project.view_state)


def get_recorded_view_state(models: Sequence[Model]) -> ViewState | None:
    """Return None unless `models` are all those of one file, in order, because the state refers to them by index."""
    if models[0] not in _view_states:
        return None
    references, view_state = _view_states[models[0]]
    return view_state if references == [ref(model) for model in models] else None


def get_recorded_corpus(model: Model) -> Corpus | None:
    return _corpora.get(model)


def get_protected_sources(model: Model, output_path: Path) -> ProtectedSources:
    """A moved corpus is looked for beside the model's project file or, without one, beside `output_path`."""
    return ProtectedSources([model], project_path=_project_paths.get(model, output_path))


def resolve_corpus(run: Run, source: CorpusSource, bar: ProgressBar) -> Corpus:
    """Return the corpus of `run`: `source` if it is one, or else read from that path or the recorded location."""
    if source is None and run in _corpora:
        return _corpora[run]
    if source is None or isinstance(source, str | Path):
        inputs = [] if source is None else [str(source)]
        try:
            corpus = locate_corpus(run.corpus_metadata, _project_paths.get(run), inputs, bar.track_stage("Reading"))
        except CorpusNotFoundError as error:
            raise create_moved_corpus_error(error) from None
    else:
        corpus = require_corpus(source)
        run.corpus_metadata.check_same_source(corpus.metadata)
    record_corpus(run, corpus)
    return corpus


def resolve_any_corpus(model: Model, source: CorpusSource, bar: ProgressBar) -> Corpus:
    """Like `resolve_corpus`, but a Corpus need not be the one that `model` was trained on."""
    require_model(model)
    if isinstance(model, Run) and not isinstance(source, Corpus):
        return resolve_corpus(model, source, bar)
    if source is None:
        raise UserError("Imported vectors come without a text. Pass one as corpus.")
    return require_corpus(source)


def create_moved_corpus_error(error: CorpusNotFoundError) -> UserError:
    return UserError(
        "This needs the text, {name}, which has moved. Pass its new path as corpus.", name=error.metadata.name
    )
