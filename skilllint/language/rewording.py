"""Propose starts for a description that bring its keyword forward."""

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile

from skilllint.language.sentences import is_exclusion
from skilllint.language.vocabulary import Word, words_of
from skilllint.language.wordlists import word_lists

_LENGTH = 70
_LABEL_REACH = 120
_STOP = r'[.!?](?:\s|$)|[。！？（]|, "| \('  # the end of a sentence, or the start of an aside
# `when the user does not want to` is no filler.
_REVERSAL = r"(?i)\b(?:not|no longer|never|before|without|не|без|перед)\b|n['’]t\b|不"
_RUSSIAN_INFINITIVE = "ть"


def new_starts(text: str, keywords: set[str]) -> Iterator[str]:
    """Other ways to begin the text, the most natural first. `keywords` holds roots."""
    rest = without_preamble(text)
    if rest:
        yield _start_of(rest)
    # A label before a preamble would mend nothing but the first word.
    starts_well = rest or any(word.kind for word in words_of(text.partition(" ")[0]))
    if starts_well and (label := _label(text[:_LABEL_REACH], keywords)):
        yield _start_of(f"{label}{': ' if label.isascii() else '：'}{rest or text}")


def without_preamble(text: str) -> str | None:
    """`Use when the user wants to rename a file` becomes `Rename a file`."""
    hinge = None
    for word in words_of(text):
        if word.kind:
            return _capitalized(text[word.start :]) if hinge and _can_start(word, hinge, text) else None
        hinge = word
    return None


def _can_start(word: Word, hinge: Word, text: str) -> bool:
    """Would a sentence read well from this word on, which follows the filler `hinge`?"""
    spelling = text[word.start : word.end]
    # A capital marks a name, and punctuation a quotation, a compound or the end of a sentence.
    if spelling != spelling.lower() or text[hinge.end : word.start].strip() or text.startswith((".", "-"), word.end):
        return False
    if any(mark in text[: word.start] for mark in '("“'):
        return False
    if is_exclusion(text[: word.start]) or re.search(_REVERSAL, text[: word.start].rpartition(",")[2]):
        return False
    before, hinges = text[hinge.start : hinge.end].lower(), word_lists("hinges")
    return (
        before in hinges["any"]
        or (before in hinges["ing"] and spelling.endswith("ing"))
        or spelling.endswith(_RUSSIAN_INFINITIVE)
    )


def _label(text: str, keywords: set[str]) -> str | None:
    """The first run of keywords as the text spells it, if that is a proper name or holds them all."""
    onwards = dropwhile(lambda word: word.root not in keywords, words_of(text))
    run = list(takewhile(lambda word: word.root in keywords, onwards))
    if not run or run[0].start == 0 or run[-1].end == _LABEL_REACH:
        return None
    label = text[run[0].start : run[-1].end]
    if label.islower() and {word.root for word in run} != keywords:
        return None
    may_be_inflected = not label.isascii() and label.lower() != label.upper()
    return None if may_be_inflected or "," in label or ". " in label else _capitalized(label)


def _capitalized(text: str) -> str:
    """The text with a capital, unless it begins with a name such as `iOS`."""
    return text[0].upper() + text[1:] if text.split(maxsplit=1)[0].islower() else text


def _start_of(text: str) -> str:
    """The first sentence, or as much of it as fills a line, cut between words where it has any."""
    text = " ".join(re.split(_STOP, text, maxsplit=1)[0].split())
    if len(text) <= _LENGTH:
        return text
    space = text.rfind(" ", _LENGTH * 2 // 3, _LENGTH + 1)
    return text[: space if space > 0 else _LENGTH].rstrip(" ,;:-—") + "…"
