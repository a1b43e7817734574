"""Split a description into sentences, and tell what each is for."""

import re
from collections.abc import Sequence
from functools import lru_cache

from skilllint.language.patterns import compiled

# The mark of an item in a numbered list: `(1)`, `2)`, `3.`, `(b)`, `①`, `L1`, `Step 2`.
ITEM_MARK = (
    r"(?<![A-Za-z])[(（](?:\d{1,2}|[a-c])[)）]|[①-⑩]|(?<![^\s:：;；,，。])\d{1,2}(?:[)）、]|\.(?!\d)(?=.*\d\.))"
    r"|\b(?:L|(?i:step|phase|stage|level|layer|tier) ?)\d\b"
)
_END = r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\b\w)(?<!\betc)[.!?][\"'”)]* +(?![a-z])|[。！？][”」）]* *"
_ENCLOSED = (
    r"\([^()]*\)|（[^（）]*）|\[[^\[\]]*\]|\"[^\"]*\"|“[^“”]*”|「[^「」]*」|«[^«»]*»|`[^`]*`|(?<!\w)'[^']*'(?!\w)"
)
_TRIGGER = (
    r"(?i)\b(?:use[ds]?|invoked?|activate[ds]?)(?: (?:it|this|the|skill|tool|proactively))* (?:when|whenever|if)\b"
    r"|^\W*(?:also |always )?(?:use(?: (?:it|this|skill))* (?:for|to|before|after|on)\b|trigger|activates?\b|when\b)"
    r"|\btrigger(?:s|ed)?(?::| (?:on|by|when|words|phrases|keywords)\b)"
    r"|\b(?:использ|примен|активир)\w+(?: \w+){0,2},? (?:когда|если|при)\b|\bтриггер"
    r"|触发|觸發|当用户|當用戶|适用于|使用场景|适用场景|时使用"
)
_EXCLUSION = (
    r"(?i)(?:^|[-–—.;:(] ?)\W*not (?:intended |suitable |meant )?(?:for|when)\b|(?-i:\bNOT (?:for|when)\b)"
    r"|^\W*not an?\b"
    r"|(?:\bnot|n['’]t|\bnever)(?: be)? (?:auto-?)?(?:trigger|activate|invoke|use(?=d?(?: (?:it|this|skill))*"
    r"(?::| (?:for|when|if|to|on|unless)\b)))"
    r"|\bonly (?:use|trigger|activate|invoke|when|if)|\buse(?: (?:it|this|skill))* only\b"
    r"|\bexplicitly (?:ask|request|invoke|say|mention|call)|^\W*(?:skip (?:for|when|if)|exclu(?:des|sions?))\b"
    r"|\bне (?:использ|примен|для\b|подходит)|\bтолько,? (?:когда|если|по (?:явн|запрос))"
    r"|不适用|不適用|不用于|不要使用|请勿|[不勿]要?触发|仅[当在]|僅[當在]"
)
# `Your agent forgets everything.`, `Tired of merging by hand?`
_COMPLAINT = (
    r"(?i)^(?:your?|most|every|(?:ai )?agents|llms|people)\b[^:]{0,40}?"
    r"(?:n['’]t|\b(?:cannot|forgets?|loses?|wastes?|struggles?|fails?|breaks?|drowning))\b|^tired of\b"
)


def sentences_of(text: str) -> list[str]:
    """A numbered list counts as one sentence, whatever ends its items."""
    text = " ".join(text.split())
    ends = [end.end() for end in compiled(_END).finditer(masked(text))]
    starts = [0]
    for end in ends:
        if end < len(text) and not compiled(rf"{ITEM_MARK}|\d+\. ").match(text, end):
            starts.append(end)
    return [text[start:end].strip() for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]


def joined(sentences: Sequence[str]) -> str:
    return "".join(sentence + " " * (sentence[-1:] not in "。！？") for sentence in sentences).strip()


def masked(text: str) -> str:
    """The text with blanks for whatever is inside brackets or quotes, which is no place to cut."""
    return re.sub(_ENCLOSED, lambda found: found[0][0] + "_" * (len(found[0]) - 2) + found[0][-1], text)


def is_trigger(sentence: str) -> bool:
    """Does it say when to use the skill?"""
    return bool(compiled(_TRIGGER).search(sentence)) and not is_exclusion(sentence)


@lru_cache(maxsize=256)  # a shortening asks about each sentence several times
def is_exclusion(sentence: str) -> bool:
    """Does it say when not to use the skill, or allow it in one case only?"""
    return bool(compiled(_EXCLUSION).search(sentence))


def is_complaint(sentence: str) -> bool:
    """Does it state a problem, and not what the skill does about it?"""
    return bool(compiled(_COMPLAINT).search(sentence))
