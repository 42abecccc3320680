"""A word's path through a corpus's Huffman tree, with the branch probabilities of an HS run in one context."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.models import PathProbabilities, Run
from w2v_engine.queries.cloze import find_cloze_contexts, parse_context
from w2v_engine.word2vec.huffman import HuffmanTree, build_huffman_tree, find_top_descendants
from w2v_engine.word2vec.settings import Objective

_MIN_TREE_WORDS = 2
_TOP_DESCENDANT_COUNT = 3
_MAX_EXAMPLE_COUNT = 200
_UNTRAINED_BRANCH_PROBABILITY = 0.5


@dataclass(frozen=True, eq=False)
class VocabularyTree:
    vocabulary: Vocabulary
    tree: HuffmanTree
    top_descendants: np.ndarray  # see `find_top_descendants`
    mean_code_length: float  # weighted by word frequency


@dataclass(frozen=True)
class PathQuery:
    word: str
    corpus: Corpus | None = None  # the source of example contexts
    typed_context: str | None = None  # None selects an example context
    example_index: int = 0  # modulo the number of examples


@dataclass(frozen=True)
class PathInspection:
    vocabulary_tree: VocabularyTree
    word_id: int | None  # None if the word is not in the vocabulary
    context_text: str
    has_examples: bool
    probabilities: PathProbabilities | None = None  # needs an HS run and a known context word
    unknown_words: tuple[str, ...] = ()  # of the context

    @property
    def code(self) -> str:
        if self.word_id is None:
            return ""
        return "".join(str(bit) for bit in self.vocabulary_tree.tree.get_code(self.word_id))

    @property
    def untrained_probability(self) -> float:
        return _UNTRAINED_BRANCH_PROBABILITY ** len(self.code)


@dataclass
class PathInspector:
    """Caches the tree and the latest word's example contexts. Creating one is cheap. Call from one thread at a time.

    The tree is that of `run`, or without a run the one that training with `min_count` would build.
    """

    metadata: CorpusMetadata
    min_count: int
    window: int
    run: Run | None = None

    def __post_init__(self) -> None:
        self._examples_key: tuple[Corpus, str] | None = None
        self._examples: list[str] = []

    @property
    def has_hs_run(self) -> bool:
        return self.run is not None and self.run.settings.objective is Objective.HS

    def inspect_path(self, query: PathQuery) -> PathInspection | None:
        """Return None if the vocabulary is too small for a tree."""
        vocabulary_tree = self._vocabulary_tree
        if vocabulary_tree is None:
            return None
        word_ids = vocabulary_tree.vocabulary.ids
        word_id = word_ids.get(query.word)
        examples = []
        if word_id is not None and query.corpus is not None:
            examples = self._find_examples(query.corpus, query.word)
        context_text = _select_context_text(query, examples)
        inspection = PathInspection(vocabulary_tree, word_id, context_text, has_examples=bool(examples))
        if word_id is None or not self.has_hs_run:
            return inspection
        context = parse_context(context_text, word_ids, self.window, self.metadata.options)
        if not context.words:
            return inspection
        assert self.run is not None
        probabilities = self.run.compute_path_probabilities(query.word, context.words)
        return replace(inspection, probabilities=probabilities, unknown_words=tuple(context.unknown_words))

    @cached_property
    def _vocabulary_tree(self) -> VocabularyTree | None:
        vocabulary = self.run.vocabulary if self.run else self.metadata.vocabulary.truncate(self.min_count)
        if len(vocabulary) < _MIN_TREE_WORDS:
            return None
        tree = self.run.tree if self.run else build_huffman_tree(vocabulary.counts)
        return VocabularyTree(
            vocabulary=vocabulary,
            tree=tree,
            top_descendants=find_top_descendants(tree, _TOP_DESCENDANT_COUNT),
            mean_code_length=float(np.average(tree.code_lengths, weights=vocabulary.counts)),
        )

    def _find_examples(self, corpus: Corpus, word: str) -> list[str]:
        if self._examples_key != (corpus, word):
            word_id = corpus.vocabulary.ids.get(word)  # It can differ from the word's id in the run.
            self._examples = []
            if word_id is not None:
                self._examples = find_cloze_contexts(corpus, word_id, self.window, _MAX_EXAMPLE_COUNT)
            self._examples_key = (corpus, word)
        return self._examples


def _select_context_text(query: PathQuery, examples: list[str]) -> str:
    if query.typed_context is not None:
        return query.typed_context
    if not examples:
        return ""
    return examples[query.example_index % len(examples)]
