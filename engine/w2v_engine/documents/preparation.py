"""Caches what is computed once for a model and a corpus."""

import weakref
from collections.abc import Hashable
from dataclasses import dataclass

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.documents.context_vectors import ContextEmbedder, fit_context_embedder
from w2v_engine.documents.scores import DocumentVectors, embed_documents
from w2v_engine.documents.word_index import get_word_index
from w2v_engine.documents.word_space import WordSpace, build_word_space
from w2v_engine.models import Model
from w2v_engine.progress import Progress, split_progress


@dataclass(eq=False)
class _Preparation:
    """It refers to neither the corpus nor the model strongly, so that both can be freed."""

    model: weakref.ref[Model]
    revision: Hashable
    space: WordSpace
    embedder: ContextEmbedder | None = None
    document_vectors: DocumentVectors | None = None


# Only the latest model of each corpus is kept, which bounds the memory.
_preparations: weakref.WeakKeyDictionary[Corpus, _Preparation] = weakref.WeakKeyDictionary()


def get_context_embedder(model: Model, corpus: Corpus, progress: Progress) -> tuple[WordSpace, ContextEmbedder]:
    preparation = _get_preparation(model, corpus)
    if preparation.embedder is None:
        index = get_word_index(corpus, split_progress(progress, 0, 2))
        preparation.embedder = fit_context_embedder(corpus, index, preparation.space, split_progress(progress, 1, 2))
    return preparation.space, preparation.embedder


def get_document_vectors(model: Model, corpus: Corpus, progress: Progress) -> DocumentVectors:
    preparation = _get_preparation(model, corpus)
    if preparation.document_vectors is None:
        preparation.document_vectors = embed_documents(corpus, preparation.space, progress)
    return preparation.document_vectors


def _get_preparation(model: Model, corpus: Corpus) -> _Preparation:
    preparation = _preparations.get(corpus)
    revision = model.revision
    if preparation is None or preparation.model() is not model or preparation.revision != revision:
        preparation = _Preparation(weakref.ref(model), revision, build_word_space(model.vectors, corpus))
        _preparations[corpus] = preparation
    return preparation
