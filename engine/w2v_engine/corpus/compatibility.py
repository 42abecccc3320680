"""Replaces the look-alike characters that text from PDF files has, before they can affect segmentation."""

import functools
import re
import unicodedata

# Roman numerals, both blocks of radicals, and compatibility ideographs.
_RANGES = (range(0x2160, 0x2180), range(0x2E80, 0x2FD6), range(0xF900, 0xFB00))
_CHARACTER = re.compile("[" + "".join(f"{chr(block[0])}-{chr(block[-1])}" for block in _RANGES) + "]")
# The same in UTF-8. A pattern that starts with a literal byte is searched several times faster.
_ENCODED_PREFIXES = (re.compile(rb"\xe2[\x85\xba-\xbf]"), re.compile(rb"\xef[\xa4-\xab]"))
# Pairs of a supplementary radical, for which NFKC has no mapping, and the ideograph of the same shape.
_SUPPLEMENTARY_RADICALS = (
    "⺁厂 ⺂乛 ⺃乚 ⺄乙 ⺅亻 ⺆冂 ⺇几 ⺈刀 ⺉刂 ⺊卜 ⺋㔾 ⺌小 ⺍小 ⺎兀 ⺏尣 ⺐尢 ⺑尣 ⺒巳 ⺓幺 "
    "⺔彑 ⺕彐 ⺖忄 ⺗㣺 ⺘扌 ⺙攵 ⺛旡 ⺜日 ⺝月 ⺞歺 ⺠民 ⺡氵 ⺢氺 ⺣灬 ⺤爫 ⺥爫 ⺦丬 ⺧牛 ⺨犭 "
    "⺩王 ⺪疋 ⺫罒 ⺬示 ⺭礻 ⺮竹 ⺯糹 ⺰纟 ⺱罓 ⺲罒 ⺳㓁 ⺴㓁 ⺵网 ⺶羊 ⺷羊 ⺸羋 ⺹耂 ⺺肀 ⺻聿 "
    "⺼肉 ⺽臼 ⺾艹 ⺿艹 ⻀艹 ⻁虎 ⻂衤 ⻃覀 ⻄西 ⻅见 ⻆角 ⻇角 ⻈讠 ⻉贝 ⻊足 ⻋车 ⻌辶 ⻍辶 ⻎辶 "
    "⻏阝 ⻐钅 ⻑長 ⻒镸 ⻓长 ⻔门 ⻕阜 ⻖阝 ⻗雨 ⻘青 ⻙韦 ⻚页 ⻛风 ⻜飞 ⻝食 ⻞飠 ⻟飠 ⻠饣 ⻡首 "
    "⻢马 ⻣骨 ⻤鬼 ⻥鱼 ⻦鸟 ⻧卤 ⻨麦 ⻩黄 ⻪黾 ⻫斉 ⻬齐 ⻭歯 ⻮齿 ⻯竜 ⻰龙 ⻱龜 ⻲亀 "
    "⼾户"  # NFKC gives the Traditional 戶, but fonts share this radical's glyph with the far commoner 户.
)


def replace_compatibility_characters(text: str) -> str:
    if text.isascii():
        return text
    encoded_text = text.encode(errors="ignore")
    if not any(prefix.search(encoded_text) for prefix in _ENCODED_PREFIXES):
        return text
    return _CHARACTER.sub(lambda match: _get_replacement(match[0]), text)


@functools.cache
def _get_replacement(character: str) -> str:
    ideographs = {pair[0]: pair[1] for pair in _SUPPLEMENTARY_RADICALS.split()}
    return ideographs.get(character) or unicodedata.normalize("NFKC", character)
