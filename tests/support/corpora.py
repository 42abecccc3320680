"""Synthetic text and expected words."""

import numpy as np

COUNTRIES = set(
    "英国 德国 美国 意大利 西班牙 俄罗斯 日本 加拿大 荷兰 瑞士 瑞典 挪威 比利时 希腊 奥地利 澳大利亚 巴西 "
    "印度 伊朗 土耳其 丹麦 芬兰 波兰 葡萄牙 爱尔兰 埃及 墨西哥 阿根廷 韩国 新西兰 南非 匈牙利 "
    "塔吉克斯坦 立陶宛 斯里兰卡 古巴 泰国 捷克 罗马尼亚 保加利亚 智利 以色列".split()
)


def generate_zipf_text(token_count, word_count=200, sentence_length=12, seed=0):
    """Return lines of independently drawn words w0, w1, ... with Zipfian frequencies."""
    weights = 1 / np.arange(1, word_count + 1)
    shape = (token_count // sentence_length, sentence_length)
    sentences = np.random.default_rng(seed).choice(word_count, shape, p=weights / weights.sum())
    return "".join(" ".join(f"w{word_id}" for word_id in sentence) + "\n" for sentence in sentences)


def get_token_lists(corpus):
    return [corpus.get_tokens(index) for index in range(corpus.sentence_count)]
