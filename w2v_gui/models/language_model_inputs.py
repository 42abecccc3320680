"""What the user has typed and selected in the language model lessons."""

from PySide6.QtCore import QObject, Signal

from w2v_engine.language_models.dataset import END_TOKEN
from w2v_engine.language_models.options import Smoothing
from w2v_engine.lessons.catalog import RankingTask, choose_ranking_example
from w2v_gui.models.language_models import LanguageModelChoice, LanguageModelStore
from w2v_gui.models.text_input import TextInputModel

_EXAMPLE_PREFIX_WORD_COUNT = 2


class LanguageModelInputs(QObject):
    """The texts start as examples that suit the vocabulary of the corpus."""

    ranking_example_changed = Signal()  # `ranking_task` or `ranking_prompt`

    def __init__(self, store: LanguageModelStore) -> None:
        super().__init__()
        self._store = store
        self._ranking_task = RankingTask.SPELLING
        self._ranking_prompt = ""
        self.chain_rule_choice = LanguageModelChoice(store, Smoothing.NONE)  # also used for the next word
        self.ranking_choice = LanguageModelChoice(store, Smoothing.KNESER_NEY)
        self.sentence = TextInputModel()
        self.next_word_prefix = TextInputModel()
        self.candidates = TextInputModel()  # one sentence per line
        self.network_prefix = TextInputModel()
        store.counts_changed.connect(self._load_examples)

    @property
    def ranking_task(self) -> RankingTask:
        return self._ranking_task

    @property
    def ranking_prompt(self) -> str:
        return self._ranking_prompt

    def load_ranking_example(self, task: RankingTask) -> None:
        """Select `task`, and replace the candidates by those of its example."""
        self._ranking_task = task
        if self._store.counts:
            example = choose_ranking_example(task, self._store.counts.dataset)
            self._ranking_prompt = example.prompt
            self.candidates.replace_text("\n".join(sorted(example.candidates)))
        self.ranking_example_changed.emit()

    def append_next_word(self, word: str) -> None:
        """The end token starts a new sentence."""
        if word == END_TOKEN:
            self.next_word_prefix.replace_text("")
        else:
            self.next_word_prefix.replace_text(f"{self.next_word_prefix.text} {word}".strip())

    def _load_examples(self) -> None:
        if self._store.counts is None:
            return
        dataset = self._store.counts.dataset
        self.sentence.replace_text(choose_ranking_example(RankingTask.SPELLING, dataset).candidates[0])
        self.load_ranking_example(self._ranking_task)
        if not self.network_prefix.is_edited:
            words = choose_ranking_example(RankingTask.TRANSLATION, dataset).candidates[0].split()
            self.network_prefix.replace_text(" ".join(words[:_EXAMPLE_PREFIX_WORD_COUNT]))
