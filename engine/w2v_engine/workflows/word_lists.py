"""Imports word lists, and suggests more words for one."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from w2v_engine.corpus.notices import abbreviate_list
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.queries.neighbours import Neighbour
from w2v_engine.queries.word_lists import WordList, suggest_words
from w2v_engine.storage.word_list_files import read_word_lists
from w2v_engine.workflows.results import SequenceResult, convert_to_json_rows
from w2v_engine.workflows.validation import validate_count

_MAX_LISTED_WORDS = 30


@dataclass(frozen=True, repr=False)
class SuggestionsResult(SequenceResult[Neighbour]):
    word_list: WordList
    suggestions: list[Neighbour]  # each with its cosine to the nearest accepted word
    notices: tuple[Message, ...] = ()

    @property
    def items(self) -> list[Neighbour]:
        return self.suggestions

    def format_item(self, item: Neighbour) -> str:
        return f"{item.word} {item.cosine:.3f}"

    def to_dict(self) -> list[list[Any]]:
        return convert_to_json_rows(self.suggestions)


def import_word_lists(path: Path) -> list[WordList]:
    return read_word_lists(path)


def load_word_lists(model: Model, sources: Sequence[str | Path]) -> list[WordList]:
    """Each source is the name of a list saved with `model`, or else the path of a file of lists."""
    word_lists = []
    for source in sources:
        saved_lists = [word_list for word_list in model.word_lists if word_list.name == source]
        word_lists += saved_lists or import_word_lists(Path(source))
    return word_lists


def build_word_lists(
    model: Model, accepted: Sequence[str], rejected: Sequence[str] = (), source: str | Path | None = None
) -> list[WordList]:
    """Return the lists of `source`, or one new list, with the typed words added to the first.

    `source` is the name of a list saved with `model`, or else the path of a spreadsheet.
    """
    word_lists = load_word_lists(model, [source] if source else [])
    if not word_lists:
        word_lists = [WordList(accepted[0] if accepted else "")]
    parser = model.query_parser
    first_list = word_lists[0].accept_words([parser.require_word(word) for word in accepted])
    first_list = first_list.reject_words([parser.require_word(word) for word in rejected])
    if not first_list.accepted:
        raise UserError("Give a few words to start from.")
    return [first_list, *word_lists[1:]]


def suggest_list_words(model: Model, word_list: WordList, top: int = 10) -> SuggestionsResult:
    """Words of `word_list` that `model` lacks are ignored, with a notice."""
    suggestions = suggest_words(model.query_parser, word_list, validate_count("top", top))
    unknown_words = [word for word in word_list.accepted if model.query_parser.find_word(word) is None]
    if not unknown_words:
        return SuggestionsResult(word_list, suggestions)
    notice = Message(
        "Words of the list that the model lacks were ignored ({count:,}): {words}",
        count=len(unknown_words),
        words=abbreviate_list(unknown_words, _MAX_LISTED_WORDS),
    )
    return SuggestionsResult(word_list, suggestions, (notice,))
