"""The text layer of PDF files."""

import contextlib
import re
import threading
from collections import Counter

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.readers.archives import ArchiveMember, create_damage_error, read_limited
from w2v_engine.readers.hyphenation import LINE_END_HYPHEN

_MAX_MEGABYTES = 256
_MAX_PAGES = 10_000
_PDFIUM_HYPHEN = re.compile("[\x02\ufffe]\n?")  # PDFium's replacement for a hyphen at the end of a line
_PAGE_NUMBER = re.compile(r"(?i)\W*(page|第)?\s*\d+\s*((/|of)\s*\d+|页)?\W*")
_MIN_RUNNING_HEAD_PAGES = 3
_MIN_RUNNING_HEAD_FRACTION = 0.4  # Left and right pages may have different heads.
_pdfium_lock = threading.Lock()  # PDFium is not thread-safe, even across documents.


def read_pdf(member: ArchiveMember, notices: list[Message]) -> str:
    """Return the lines of all pages, without page numbers and running heads. Any thread may call this."""
    pages = _extract_pages(member)
    empty_page_count = sum(not lines for lines in pages)
    if empty_page_count == len(pages):
        raise UserError(
            "{name} has no text layer: it is probably scanned. Run OCR on it, and open the result.", name=member.name
        )
    if empty_page_count > 0:
        notices.append(
            Message(
                "{name}: {count:,} of {total:,} pages have no text. If they are scanned, run OCR on the file.",
                name=member.name,
                count=empty_page_count,
                total=len(pages),
            )
        )
    return "".join(line + "\n" for lines in _remove_running_heads(pages) for line in lines)


def _extract_pages(member: ArchiveMember) -> list[list[str]]:
    content = read_limited(member, _MAX_MEGABYTES)
    pages = []
    with _pdfium_lock:
        import pypdfium2

        try:
            with contextlib.closing(pypdfium2.PdfDocument(content)) as document:
                if len(document) > _MAX_PAGES:
                    raise UserError(
                        "{name} has over {limit:,} pages. Split it, or save it as text.",
                        name=member.name,
                        limit=_MAX_PAGES,
                    )
                for page in document:
                    # Closing here keeps the garbage collector from calling PDFium outside the lock.
                    with contextlib.closing(page), contextlib.closing(page.get_textpage()) as text_page:
                        pages.append(_split_lines(text_page.get_text_range()))
                    member.check_cancelled()
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise UserError(
                    "{name} is encrypted. Save a copy without a password, and open that.", name=member.name
                ) from error
            raise create_damage_error(member.name, error) from error
    return pages


def _split_lines(text: str) -> list[str]:
    text = _PDFIUM_HYPHEN.sub(LINE_END_HYPHEN + "\n", text.replace("\r\n", "\n"))
    return [line.strip() for line in text.split("\n") if line.strip()]


def _remove_running_heads(pages: list[list[str]]) -> list[list[str]]:
    """Remove a page's first and last line if it is a page number, or recurs on many pages apart from its digits."""
    counts = Counter(key for lines in pages for key in {_mask_digits(line) for line in lines[:1] + lines[-1:]})
    min_count = max(_MIN_RUNNING_HEAD_PAGES, _MIN_RUNNING_HEAD_FRACTION * len(pages))

    def is_running_head(line: str) -> bool:
        if _PAGE_NUMBER.fullmatch(line):
            return True
        return counts[_mask_digits(line)] >= min_count and not line.endswith((".", "。"))

    trimmed_pages = []
    for lines in pages:
        if len(lines) > 1 and is_running_head(lines[0]):
            lines = lines[1:]
        if len(lines) > 1 and is_running_head(lines[-1]):
            lines = lines[:-1]
        trimmed_pages.append(lines)
    return trimmed_pages


def _mask_digits(line: str) -> str:
    return re.sub(r"\d+", "0", line)
