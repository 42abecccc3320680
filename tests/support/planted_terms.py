"""Synthetic raw Chinese with planted names that the segmenter splits or joins to their neighbours."""

import random

PLANTED_NAMES = ("岑翊", "澹台砚", "邬琮")  # in descending order of frequency
_NAME_WEIGHTS = (4, 2, 1)
_OPENINGS = ("", "", "今天", "后来", "忽然", "朋友看见", "大家知道", "老师告诉")
_VERBS = "曰问笑叹引领闻见"
_OBJECTS = ("消息", "故事", "朋友", "问题", "军队", "学生")
_ADJECTIVES = ("重要", "奇怪", "简单", "复杂", "有趣", "可靠", "普通", "特别")
_COMPOUNDS = ("国家队", "国家级", "国家机关", "发展中国家")


def generate_text_with_names(sentence_count=400, seed=1):
    """国家 and 经济发展 are also frequent, but one is part of longer words and the other is a phrase."""
    rng = random.Random(seed)
    lines = []
    for _ in range(sentence_count):
        (name,) = rng.choices(PLANTED_NAMES, _NAME_WEIGHTS)
        lines.append(
            f"{rng.choice(_OPENINGS)}{name}{rng.choice(_VERBS)}，{rng.choice(_OBJECTS)}很{rng.choice(_ADJECTIVES)}。"
        )
        lines += (f"{rng.choice(_OBJECTS)}，{rng.choice(_VERBS)}，{rng.choice(_OBJECTS)}。" for _ in range(3))
        lines.append(f"{rng.choice(_OPENINGS)}{rng.choice(_COMPOUNDS)}的{rng.choice(_OBJECTS)}，经济发展。")
    return "\n".join(lines) + "\n"
