"""Opens a vector file and detects its layout, or reports which other format the file has."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.readers.archives import PEEK_BYTES, ArchiveMember, iterate_members, translate_read_errors
from w2v_engine.readers.vector_detection import VectorFileLayout, detect_layout
from w2v_engine.storage.vector_formats.vector_tables import VectorTable, detect_vector_table

MAX_IMPORTED_DIM = 10_000
VECTOR_SUFFIXES = (".bin", ".vec", ".model", ".kv", ".pkl", ".npy")
_TYPICAL_COMPRESSION_RATIO = 3  # for a compressed stream that does not declare its size
_DESCRIPTIONS_BY_MAGIC = {
    rb"\x80[\x02-\x05]": Message(
        "a Python pickle, such as gensim's own save. It could run code, so it is never opened. "
        "In gensim, write it again with save_word2vec_format"
    ),
    rb"\xba\x16\x4f\x2f": Message("a native fastText model. Open the .vec file that goes with it"),
    rb"(?i)\s*<(!doctype|html|\?xml|head|body)": Message("a web page. Download the file itself, not the page about it"),
    rb"version https://git-lfs": Message("only a Git LFS pointer. Download the file that it points to"),
    rb"7z\xbc\xaf|Rar!": Message("an archive. Unpack it, and open the vectors inside"),
    rb"\x93NUMPY": Message("a NumPy array, without words. Save the vectors in word2vec's format"),
}


@contextlib.contextmanager
def open_vector_file(
    path: Path, progress: Progress = ignore_progress
) -> Iterator[tuple[ArchiveMember, VectorFileLayout, VectorTable | None]]:
    """Yield the file at `path`, or the first archive member that holds vectors, with its layout and table layout."""
    with translate_read_errors(path.name), contextlib.closing(iterate_members(path, progress)) as members:
        description = Message("an archive with no vector file in it")
        for member in members:
            head = member.stream.peek(PEEK_BYTES)
            size = member.size or _TYPICAL_COMPRESSION_RATIO * path.stat().st_size
            if table := detect_vector_table(member, size):
                yield member, VectorFileLayout(False, table.dim, None, table.estimated_word_count, 0, None), table
                return
            if layout := detect_layout(head, size):
                yield member, layout, None
                return
            if not member.is_in_archive:
                description = _describe_other_format(head)
        raise UserError("{name} is {description}.", name=path.name, description=description)


def detect_vector_file(path: Path) -> VectorFileLayout | None:
    """Return None if `path` may be text. Raises UserError if it has one of VECTOR_SUFFIXES and holds no vectors."""
    if not path.is_file():
        return None
    try:
        with open_vector_file(path) as (_, layout, _):
            return layout
    except UserError:
        if path.suffix.lower() in VECTOR_SUFFIXES:
            raise
        return None


def _describe_other_format(head: bytes) -> Message:
    if not head:
        return Message("empty. Save or download it again")
    for magic_pattern, description in _DESCRIPTIONS_BY_MAGIC.items():
        if re.match(magic_pattern, head):
            return description
    return Message("neither a .w2v file nor vectors in word2vec's, GloVe's or fastText's format")
