"""Generates the synthetic tutorial corpus from its templates."""

import random
import re
import tomllib
from importlib.resources import files

_SENTENCE_COUNT = 16_000
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
# A skew above 1 makes earlier choices more frequent, which makes the Huffman tree unbalanced.
_WORD_SKEW = 1.4
_TEMPLATE_SKEW = 1


def generate_tutorial_text() -> str:
    grammar = tomllib.loads((files("w2v_resources") / "tutorial.toml").read_text(encoding="utf-8"))
    groups = {name: choices.split("|") for name, choices in grammar["groups"].items()}
    rng = random.Random(0)

    def draw_choice(choices: list[str], skew: float) -> str:
        # Only random() is guaranteed to give the same sequence in every Python version.
        return choices[int(rng.random() ** skew * len(choices))]

    def expand_template(template: str) -> str:
        return _PLACEHOLDER.sub(lambda match: expand_template(draw_choice(groups[match[1]], _WORD_SKEW)), template)

    sentences = [expand_template(draw_choice(grammar["sentences"], _TEMPLATE_SKEW)) for _ in range(_SENTENCE_COUNT)]
    return "\n".join(sentences) + "\n"
