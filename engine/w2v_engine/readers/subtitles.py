"""The spoken lines of SubRip, WebVTT and SubStation Alpha subtitles."""

import re
import warnings
from itertools import groupby

from w2v_engine.readers.archives import translate_parser_errors

MAX_SUBTITLE_MEGABYTES = 16
_CUE = re.compile(r"(?m)^[ \t]*[\d:.,]+ *--> *[\d:.,]+.*(?:\n.+)*")
_CUE_TAG = re.compile(r"<rt>[^<>]*+</rt>|</?[A-Za-z\d][^<>\n]*+>")
_WORD_TIMESTAMP = re.compile(r"<\d\d:[\d:.]+>")
# A line break within a cue is layout, unless it separates speakers, languages or unpunctuated Chinese clauses.
_LAYOUT_BREAK = re.compile(r"(?<=[!-\u052f])[ \t]*\n(?=[A-Za-z\d\xc0-\u052f])")


def extract_subtitle_text(source: str, name: str) -> str:
    """Return one line per cue, without numbers, times, styles, comments and drawings."""
    import pysubs2

    warnings.filterwarnings("ignore", module="pysubs2")  # about timing, which is not read
    if "[events]" in source.lower():
        format_name = "ass"
    elif source.lstrip().startswith("WEBVTT"):
        format_name = "vtt"
        source = "\n\n".join(_CUE.findall(source))  # pysubs2 reads notes and cue identifiers as text.
    else:
        format_name = "srt"
    with translate_parser_errors(name):
        events = pysubs2.SSAFile.from_string(source, format_name, keep_html_tags=True)
    cues = [_CUE_TAG.sub("", event.plaintext).strip() for event in events if event.is_text]
    if _WORD_TIMESTAMP.search(source):  # Automatic captions scroll, so each line recurs in the next cues.
        lines = (line.strip() for cue in cues for line in cue.splitlines() if line.strip())
        return "".join(line + "\n" for line, _ in groupby(lines))
    return "".join(_LAYOUT_BREAK.sub(" ", cue) + "\n" for cue in cues)
