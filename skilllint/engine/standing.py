"""Where a task phrase ranks one skill, and what would raise it."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from skilllint.engine.chance import chance_words, is_function_word
from skilllint.language.detection import main_language
from skilllint.language.near_misses import NearMiss, near_misses, other_language
from skilllint.language.quoting import quoted, series
from skilllint.runtimes.catalog import Entry, Status
from skilllint.runtimes.javascript import first_units, trim
from skilllint.runtimes.openclaw.misses import Comparison
from skilllint.runtimes.openclaw.search import MAX_QUERY, Index, searched_text

_MOST_WINNERS, _MOST_WORDS = 3, 5


class Standing(NamedTuple):
    """Where a phrase ranks one skill. `remedies` is empty if that is high enough, and not by chance."""

    rank: int | None
    winners: Sequence[str]
    message: str
    remedies: Sequence[str]
    foreign: NearMiss | None = None  # it is found, but not by its description, which is in another language


def as_query(phrase: str) -> str:
    """A longer prompt is judged by as much of it as the search takes."""
    return first_units(trim(phrase), MAX_QUERY)


def standing(index: Index, name: str, phrase: str, top: int) -> Standing:
    query = as_query(phrase)
    rank, winners = index.place(query, name, _MOST_WINNERS)
    entry, chance = index.entry(name), chance_words(index, query, name)
    if rank and rank <= top and not chance:
        matches = [match for match in index.matches(query, name) if not is_function_word(match.word, query)]
        if not matches or any(match.description for match in matches):
            return Standing(rank, winners, f"It ranks {rank}.", [])
        foreign = other_language(query, entry.description or "")
        message = f"It ranks {rank}, on words of its body alone." + (f" {foreign.message}" if foreign else "")
        return Standing(rank, winners, message, [], foreign)
    if not rank:
        outcome = "No word matches it."
    else:
        outcome = f"It ranks {rank}" + f", outside the top {top}" * (rank > top)
        outcome += f", and only by chance, on {_function_words(chance)}." if chance else "."
    above = series([_winner(index, query, winner) for winner in winners])
    reasons, remedies = _diagnosis(entry, query)
    sentences = [outcome, *[f"The search prefers {above}."] * bool(winners), *reasons]
    return Standing(rank, winners, " ".join(sentences), remedies)


def _function_words(words: Sequence[str]) -> str:
    return f"the function word{'s' * (len(words) > 1)} {series([*map(quoted, words)], most=_MOST_WORDS)}"


def _winner(index: Index, query: str, name: str) -> str:
    chance = chance_words(index, query, name)
    return quoted(name) + f" (by chance, on {series([*map(quoted, chance)], most=_MOST_WORDS)})" * bool(chance)


def _diagnosis(entry: Entry, query: str) -> tuple[list[str], list[str]]:
    """Why the description does not serve the query, and at least one remedy."""
    if is_unreadable(entry):
        return ["Its description is garbled."], [f"`skilllint why {entry.name}` has the mend."]
    comparison = Comparison(query, searched_text(entry))
    shared, missing = (
        [word for word in words if not is_function_word(word, query)]
        for words in (comparison.shared, comparison.missing)
    )
    misses = list(islice(near_misses(missing, query, searched_text(entry)), _MOST_WORDS))
    if not misses and not shared and (foreign := other_language(query, entry.description or "")):
        misses = [foreign._replace(mend=language_mend(foreign))]
    remedies = [miss.mend for miss in misses]
    if absent := [word for word in missing if all(miss.word not in word for miss in misses if miss.kind != "language")]:
        words = series([*map(quoted, absent[:_MOST_WORDS])])
        choice = f"the task's own words among {words}" if absent[1:] else f"{words}, if it names the task"
        remedies.append(f"Add to the description {choice}.")
    fallback = (
        "Other skills use the same words. Shorten this description, or take the words out of theirs."
        if shared
        else "The task has no word to search by. Try one that names what is to be done."
    )
    return [miss.message for miss in misses], remedies or [fallback]


def language_mend(foreign: NearMiss) -> str:
    setting = f'languages = ["{main_language(foreign.word)}"]'
    return f"{foreign.mend} With `{setting}` in skilllint.toml, `check` finds every such skill."


def is_unreadable(entry: Entry) -> bool:
    """Whether a wrong encoding has cost the description most of its words, not just an accent or a dash."""
    words = (entry.description or "").split()
    return 2 * sum("\ufffd" in word for word in words) > len(words)


def cut_words(entry: Entry, phrase: str) -> list[str]:
    """The phrase's words that the description has, and that the catalog does not show."""
    if entry.status is Status.FULL:
        return []
    seen = "" if entry.status is Status.DROPPED else f"{entry.name} {entry.shown or ''}"
    kept = Comparison(phrase, seen).shared
    return [
        word
        for word in Comparison(phrase, entry.description or "").shared
        if word not in kept and not is_function_word(word, phrase)
    ]
