"""Removes tags, entities, URLs, email addresses and mentions from running text."""

import html
import re
from html.entities import html5

BLOCK_TAGS = frozenset(
    {"address", "article", "aside", "blockquote", "body", "br", "caption", "center", "dd", "details", "div", "dl"}
    | {"dt", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "head", "header", "hr"}
    | {"html", "li", "main", "nav", "ol", "option", "p", "pre", "section", "summary", "table", "tbody", "td", "tfoot"}
    | {"th", "thead", "title", "tr", "ul"}
)
INLINE_TAGS = frozenset(
    {"a", "abbr", "b", "big", "cite", "code", "del", "em", "font", "i", "img", "ins", "mark", "q", "ruby", "small"}
    | {"span", "strike", "strong", "sub", "sup", "tt", "u", "wbr"}
)
# Each pattern starts with a literal, which `re` finds quickly, and none rescans the text after a failed match.
_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7};|#[xX][\da-fA-F]{1,6};|[A-Za-z][A-Za-z\d]{1,31};|nbsp)")
_HIDDEN_CONTENT = re.compile(
    r"<(?is:(script|style|rt|rp)\b[^<>]*+>(?:(?!<\1).)*?</\1\s*>|!--(?:(?!<!--).)*?-->|(?:!doctype|\?xml)[^<>]*+>)"
)
_TERMINAL_COLOR = re.compile(r"\x1b\[[\d;]*+m")
_TAG = re.compile(r"<(?P<end>/?)(?P<name>[A-Za-z][\w:.-]*+)(?P<rest>\s++[\w:-]++\s*+=[^<>]*+|\s*+/?)>")
_URL_TAIL = r"""(?:[\w~%/#=&+@$*-]|[.,;:!?']++(?=[\w~%/#=&+@$*-])|\([\w%.,'-]*+\))++"""
_EMAIL_DOMAIN = r"@(?:[A-Za-z\d-]{1,63}+\.){1,8}[A-Za-z]{2,}"
_URL_WITH_SCHEME = re.compile(r"(?a)(?:https?|ftp|Https?|HTTPS?)://" + _URL_TAIL)
_URL_WITHOUT_SCHEME = re.compile(r"(?a)www\.(?<!\wwww\.)(?=[\w-]++\.\w)" + _URL_TAIL)
_EMAIL_ADDRESS = re.compile(r"(?a)(?<![\w.+-])[\w.+-]++" + _EMAIL_DOMAIN)
# Chinese has no spaces, so a long Chinese name needs a delimiter, or the mention would take the whole clause.
_MENTION = re.compile(
    r"@(?<![A-Za-z\d_]@)(?=[^\W\d])(?:[\w·-]{1,20}+(?=[ \t\u3000:：@(（])|[A-Za-z\d_-]{2,}+|[\w·-]{1,8}+(?!\w))"
)


def remove_markup(text: str) -> str:
    """Return `text` with entities decoded, and without tags, URLs, email addresses and mentions.

    Text that only resembles markup is kept: `a < b`, `<unk>`, `AT&T`. Do not call this under `--split spaces`.
    """
    if "\x1b" in text:
        text = _TERMINAL_COLOR.sub("", text)
    if "&" in text:
        text = _ENTITY.sub(_decode_entity, text)
    if "<" in text:
        text = _remove_tags(text)
    if "/" in text and "://" in text:
        text = _URL_WITH_SCHEME.sub(" ", text)
    if "www." in text:
        text = _URL_WITHOUT_SCHEME.sub(" ", text)
    if "@" in text:
        if re.search(_EMAIL_DOMAIN, text):
            text = _EMAIL_ADDRESS.sub(" ", text)
        text = _MENTION.sub(" ", text)
    return text


def _decode_entity(match: re.Match[str]) -> str:
    name = match[1]
    if name.startswith("#"):
        return html.unescape("&" + name)
    return html5.get(name, "&" + name)


def _remove_tags(text: str) -> str:
    """A start tag that is not HTML is removed only if it has attributes or an end tag."""
    text = _HIDDEN_CONTENT.sub("", text)
    closed_names = {name for end, name, _ in _TAG.findall(text) if end}

    def replace_tag(match: re.Match[str]) -> str:
        name = match["name"]
        if name.lower() in BLOCK_TAGS:
            return "\n"
        if name.lower() in INLINE_TAGS:
            return ""
        if match["rest"].strip() or name in closed_names:
            return " "
        return match[0]

    return _TAG.sub(replace_tag, text)
