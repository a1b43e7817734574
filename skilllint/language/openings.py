"""Judge whether the start of a description names its task, from the description and the skill's name alone.

Each word has some chance of being the keyword. An opening is late when it is likely that none of its words is.
"""

import re
from collections.abc import Iterator
from functools import cache
from math import exp

from skilllint.language.scripts import is_mostly_cjk
from skilllint.language.vocabulary import Kind, Word, entries_of, look_up, words_of
from skilllint.language.wordlists import word_lists

_OPENING = 40
_CJK_OPENING = 20
_LONGEST_WORD = 20
# This much of a word that the cut splits is enough to know it by.
_LEGIBLE = 5
# How far into a description to look for its keyword.
HORIZON = 400
# Above even odds, as a false alarm costs more than a miss.
_SURE = 0.62

# What adds to the log-odds that a word is the keyword. Fitted together with `data/openings.txt`.
_KIND = {Kind.FILLER: -1.8, Kind.BROAD: -0.5, Kind.ACTION: -1.0, Kind.SPECIFIC: 0.4}
_AFTER_KIND = {Kind.FILLER: -0.5, Kind.BROAD: 0.3, Kind.ACTION: -0.7, Kind.SPECIFIC: -0.3}
_FIRST, _IN_A_LIST, _IN_A_COMPOUND = -1.9, -3.3, -0.3
_IN_THE_NAME, _NAME_COMES_SOON, _SAID_AGAIN = 1.1, -0.5, 0.4
_ALL_FILLER_SO_FAR, _PAST_NAME, _PAST_VERB = -1.6, 0.4, 0.4
_LENGTH, _ARTICLE, _WIND_UP = -0.4, -0.5, -1.5  # of the whole text
_SOON = 60  # characters

_ARTICLES = ("A ", "An ", "The ")
_WIND_UPS = ("This ", "Use this ", "When ", "Этот ", "Данный ", "Используй этот ", "Используйте этот ", "Когда ")
# So many skills are named with these that they tell nothing.
_NAME_PADDING = frozenset({"agent", "ai", "api", "claw", "cli", "mcp", "openc", "skill", "tool"})
_NEXT_WORD = re.compile(r"\W*(\w*)")


def opening_size(text: str) -> int:
    """How many characters of the text survive in a full catalog."""
    return _CJK_OPENING if is_mostly_cjk(text[:_OPENING]) else _OPENING


def legible_words(text: str, size: int) -> Iterator[Word]:
    """The words that can still be made out when the text is cut to `size`."""
    for word in words_of(text[: size + _LONGEST_WORD]):
        if word.end > size + 1 and word.start + _LEGIBLE > size:
            return
        yield word


def names_task(text: str, size: int, name: str) -> bool:
    """Do the first `size` characters say what the skill is for?"""
    if _shows_name(text[:size], name):
        return True
    chance_of_none = 1.0
    for log_odds in _keyword_odds(text, size, name):
        chance_of_none /= 1 + exp(log_odds)
        if chance_of_none < _SURE:
            return True
    return False


def _shows_name(opening: str, name: str) -> bool:
    """Does the opening hold an uncommon word of the name? Most do, and this needs no cutting into words."""
    opening = f" {opening.lower()}"
    for part in name.lower().split("-"):
        if len(part) > 2 and f" {part}" in opening and look_up(part)[1] is Kind.SPECIFIC:
            return True
    return False


def _keyword_odds(text: str, size: int, name: str) -> Iterator[float]:
    """For each word of the opening, the log-odds that it is the keyword if no earlier one is."""
    itself, leading, following, marks = _weights()
    lower = text.lower()
    named = {root for root, _ in entries_of(name) if len(root) > 1}
    mentions = [*map(lower.find, named - _NAME_PADDING)]
    base = _LENGTH * len(text) / HORIZON + _ARTICLE * text.startswith(_ARTICLES) + _WIND_UP * text.startswith(_WIND_UPS)
    lead_in, all_filler, past_name, past_verb = _FIRST, _ALL_FILLER_SO_FAR, 0.0, 0.0
    for root, kind, start, end in legible_words(text, size):
        spelling = lower[start:end]
        odds = base + lead_in + past_name + past_verb + _KIND[kind]
        odds += itself.get(spelling, 0) + marks.get(lower[end : end + 1], 0)
        odds += following.get(_NEXT_WORD.match(lower, end)[1], 0)  # type: ignore[index]
        odds += _IN_A_LIST * lower.endswith(", ", 0, start) + _IN_A_COMPOUND * lower.endswith("-", 0, start)
        odds += _NAME_COMES_SOON * min(2, len([at for at in mentions if end <= at < end + _SOON]))
        if kind:
            odds, all_filler = odds + _SAID_AGAIN * min(3, lower.count(root, end)), 0.0
        if root in named:
            odds, all_filler, past_name = odds + _IN_THE_NAME, 0.0, _PAST_NAME
        if kind is Kind.ACTION:
            past_verb = _PAST_VERB
        lead_in = _AFTER_KIND[kind] + leading.get(spelling, 0)
        yield odds + all_filler


@cache
def _weights() -> list[dict[str, float]]:
    tables: dict[str, dict[str, float]] = {"itself": {}, "leading": {}, "following": {}, "mark": {}}
    for key, words in word_lists("openings").items():
        role, weight = key.split()
        tables[role].update(dict.fromkeys(words, float(weight)))
    return [*tables.values()]
