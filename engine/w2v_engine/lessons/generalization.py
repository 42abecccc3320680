"""The 网咖 / 网吧 experiment: whether similar word vectors raise the probability of a rare or unseen sentence."""

from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.language_models.dataset import LanguageModelDataset
from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts, NGramModel
from w2v_engine.language_models.options import Smoothing
from w2v_engine.language_models.scoring import LanguageModel, score_sentence
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.word2vec.vectors import normalize_rows

COMMON_SENTENCE = "我 今天 去 网咖"
RARE_SENTENCE = "我 今天 去 网吧"
# Neither of these two is in the training text. Their endings occur only in SUPPORT_SENTENCES.
PLAUSIBLE_SENTENCE = "那家 网吧 通宵 营业"
IMPLAUSIBLE_SENTENCE = "那家 网吧 中午 开门"
SUPPORT_SENTENCES = ("那家 网咖 通宵 营业", "那家 食堂 中午 开门")
SUPPORT_SENTENCE_COUNT = 50
SYNONYMS = ("网咖", "网吧")
# Each word of a pair fills the blank of each of the pair's templates.
SHARED_TEMPLATES = {
    SYNONYMS: (
        "这家 _ 网速 很 快",
        "他 在 _ 上网",
        "_ 可以 玩 游戏",
        "_ 里 有 电脑",
        "学校 附近 的 _ 换 了 键盘",
    ),
    ("食堂", "饭馆"): (
        "这家 _ 饭菜 很 香",
        "他 在 _ 吃饭",
        "_ 需要 排队",
        "_ 门口 卖 包子",
        "学校 附近 的 _ 做 的 面条",
    ),
}
_ORDER = 3
_EMBEDDING_DIM = 8
_HIDDEN_DIM = 16
_SEED_COUNT = 5


class SentenceCounts(NamedTuple):
    """Occurrences in the training text."""

    common: int = 1000
    rare: int = 10
    shared: int = 30  # of each sentence made from SHARED_TEMPLATES


class SentenceProbabilities(NamedTuple):
    sentence: str
    training_count: int
    unsmoothed_p: float
    smoothed_p: float
    neural_p: np.ndarray  # one for each seed


class SentenceContrast(NamedTuple):
    first: SentenceProbabilities
    second: SentenceProbabilities

    @property
    def smoothed_ratio(self) -> float:
        return self.first.smoothed_p / self.second.smoothed_p

    @property
    def neural_ratios(self) -> np.ndarray:
        return np.asarray(self.first.neural_p / self.second.neural_p)


class GeneralizationResult(NamedTuple):
    seen: SentenceContrast  # common against rare
    unseen: SentenceContrast  # plausible against implausible
    synonym_cosine: float  # between 网咖 and 网吧, the median over the seeds


def run_generalization_experiment(counts: SentenceCounts, progress: Progress = ignore_progress) -> GeneralizationResult:
    training_counts = _build_training_counts(counts)
    dataset = build_sentence_dataset(training_counts)
    ngram_counts = NGramCounts(dataset, _ORDER)
    networks = []
    for seed in range(_SEED_COUNT):
        network = NeuralModel(dataset, _ORDER, dim=_EMBEDDING_DIM, hidden_dim=_HIDDEN_DIM, seed=seed)
        networks.append(network.train(progress=split_progress(progress, seed, _SEED_COUNT)))

    def evaluate_sentence(sentence: str) -> SentenceProbabilities:
        return SentenceProbabilities(
            sentence=sentence,
            training_count=training_counts.get(sentence, 0),
            unsmoothed_p=_compute_probability(NGramModel(ngram_counts, _ORDER, Smoothing.NONE), sentence),
            smoothed_p=_compute_probability(NGramModel(ngram_counts, _ORDER, Smoothing.KNESER_NEY), sentence),
            neural_p=np.array([_compute_probability(network, sentence) for network in networks]),
        )

    return GeneralizationResult(
        seen=SentenceContrast(evaluate_sentence(COMMON_SENTENCE), evaluate_sentence(RARE_SENTENCE)),
        unseen=SentenceContrast(evaluate_sentence(PLAUSIBLE_SENTENCE), evaluate_sentence(IMPLAUSIBLE_SENTENCE)),
        synonym_cosine=float(np.median([_compute_synonym_cosine(network) for network in networks])),
    )


def _compute_probability(model: LanguageModel, sentence: str) -> float:
    return float(np.exp(score_sentence(model, sentence).log_p))


def _compute_synonym_cosine(network: NeuralModel) -> float:
    vectors = network.copy_vectors()
    first, second = SYNONYMS
    return float(normalize_rows(vectors[first]) @ normalize_rows(vectors[second]))


def _build_training_counts(counts: SentenceCounts) -> dict[str, int]:
    training_counts = {COMMON_SENTENCE: counts.common, RARE_SENTENCE: counts.rare}
    for sentence in SUPPORT_SENTENCES:
        training_counts[sentence] = SUPPORT_SENTENCE_COUNT
    for words, templates in SHARED_TEMPLATES.items():
        for template in templates:
            for word in words:
                training_counts[template.replace("_", word)] = counts.shared
    return training_counts


def build_sentence_dataset(training_counts: dict[str, int]) -> LanguageModelDataset:
    """The keys of `training_counts` are sentences whose words are separated by spaces."""
    words = list(dict.fromkeys(" ".join(training_counts).split()))
    end_id = len(words) + 1
    blocks = []
    for sentence, count in training_counts.items():
        sentence_ids = [words.index(word) for word in sentence.split()]
        blocks.append(np.tile([*sentence_ids, end_id], count))
    token_ids = np.concatenate(blocks).astype(np.int32)
    vocabulary = Vocabulary(words, np.bincount(token_ids, minlength=end_id)[: len(words)])
    metadata = CorpusMetadata("", (), ReadingOptions(), "", vocabulary)
    return LanguageModelDataset(metadata, len(words), training_ids=token_ids, held_out_ids=token_ids[:0])
