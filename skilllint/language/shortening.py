"""Choose what a shortened description keeps."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from skilllint.language.clauses import early_end
from skilllint.language.rewording import without_preamble
from skilllint.language.scripts import is_mostly_cjk
from skilllint.language.sentences import is_complaint, is_exclusion, is_trigger, joined, sentences_of
from skilllint.language.vocabulary import Kind, roots_of

# A later sentence with one of these is kept whole or not at all, as a part would say something else.
_CONDITION = r"(?i)\b(?:only|unless|except|but|explicitly|только|кроме)\b|仅|僅|除非"
# Nor does the first sentence lose one of these.
_PROVISO = (
    r"(?i)\b(?:but only|only (?:after|if|when|once|with)|unless|except|только (?:после|если|когда)|кроме(?! того))\b"
    r"|\((?:never|not|only|никогда|не|только) |除非"
)
# `Acme fixes this: ...` points back to a complaint.
_ANSWER = r"^[^:]{0,40}\b(?:fix|solve|change)e?s (?:all|both|this|that|it)\b[^:]{0,12}: (\w)"
_SHORTEST_LEAD = 45


class Shortened(NamedTuple):
    """`removed` has each sentence that was dropped or cut, whole."""

    kept: str
    removed: str


def shorten(description: str, limit: int, phrases: Sequence[str] = ()) -> Shortened | None:
    """The sentence that says what the skill does, then the most needed of the others. None if no cut reads well."""
    sentences = sentences_of(description)
    lead = next((at for at, sentence in enumerate(sentences) if not is_complaint(sentence)), 0)
    if sentences[lead].startswith(("It ", "They ")):  # it has no subject without the complaint
        lead = 0
    others = {at: sentence for at, sentence in enumerate(sentences) if at > lead}
    if not (opening := _opening(sentences[lead], limit)):
        return None
    task_words = roots_of("\n".join(phrases), Kind.SPECIFIC)
    wanted = task_words - roots_of(opening, Kind.SPECIFIC)
    for_tasks = [at for at, sentence in others.items() if wanted and wanted & roots_of(sentence, Kind.SPECIFIC)]
    exclusions = [at for at, sentence in others.items() if is_exclusion(sentence)]
    triggers = [at for at, sentence in others.items() if is_trigger(sentence)]
    # The first sentence in another script is all that its readers have.
    translation = [at for at, sentence in others.items() if is_mostly_cjk(sentence) != is_mostly_cjk(opening)][:1]
    if exclusions and not for_tasks:
        opening = _making_room(opening, limit - len(others[exclusions[0]]) - 1, task_words)

    kept, preferred = {lead: opening}, dict.fromkeys(for_tasks + exclusions + translation + triggers)
    for at in preferred | others:
        if part := _part(others[at], limit - sum(len(sentence) + 1 for sentence in kept.values())):
            kept[at] = part
        if part != others[at] and at not in preferred:  # What follows may refer to it.
            break
    removed = [sentence for at, sentence in enumerate(sentences) if kept.get(at) != sentence]
    return Shortened(joined([kept[at] for at in sorted(kept)]), joined(removed))


def departures(before: str, after: str) -> list[str]:
    """What shortening took from a description that tells an agent when to use the skill, in words for its author."""
    left, found = _telling(after), []
    for name, has_role in ("a trigger", is_trigger), ("an exclusion", is_exclusion):
        lost = [sentence for sentence in sentences_of(before) if has_role(sentence) and sentence not in after]
        if any(map(has_role, sentences_of(after))):
            found += [f"part of {name}"] * any(_telling(sentence) - left for sentence in lost)
        elif lost:
            found.append(name)
    return found


def _telling(text: str) -> set[str]:
    return {root for kind in Kind if kind for root in roots_of(text, kind)}


def _opening(sentence: str, limit: int) -> str | None:
    sentence = re.sub(_ANSWER, lambda found: found[1].upper(), sentence)
    # A cut after a long wind-up would keep little else.
    if len(sentence) > limit and (rest := without_preamble(sentence)) and len(sentence) - len(rest) > limit // 2:
        sentence = rest
    return sentence if len(sentence) <= limit else _cut_opening(sentence, limit)


def _cut_opening(sentence: str, room: int) -> str | None:
    short = early_end(sentence, room, at_words=True)
    return short if short and re.findall(_PROVISO, short) == re.findall(_PROVISO, sentence) else None


def _making_room(opening: str, room: int, task_words: set[str]) -> str:
    """The opening within `room`, if it then still names the task."""
    short = _cut_opening(opening, room) if _SHORTEST_LEAD <= room < len(opening) else None
    if not short or len(short) < _SHORTEST_LEAD or is_exclusion(opening):
        return opening
    return opening if task_words & (_telling(opening) - _telling(short)) else short


def _part(sentence: str, room: int) -> str | None:
    if len(sentence) > room:
        sentence = re.sub(r"^(?:Use this(?: skill)?|This skill should be used) (?=when|for|if)", "Use ", sentence)
    if len(sentence) <= room:
        return sentence
    return None if re.search(_CONDITION, sentence) else early_end(sentence, room, at_words=False)
