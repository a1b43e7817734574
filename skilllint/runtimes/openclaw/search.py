"""OpenClaw's `skills_search`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from skilllint.errors import UsageError
from skilllint.runtimes.catalog import SEARCHED_BYTES, Entry
from skilllint.runtimes.javascript import code_units, first_units, length, stringify, trim
from skilllint.runtimes.openclaw.bm25 import Corpus
from skilllint.runtimes.openclaw.terms import terms_of

MAX_RESULTS = 20
MAX_QUERY = 1000
MAX_DESCRIPTION = 512
_MAX_ANSWER = 16_000
_MAX_BODIES, _ALL_BODY_BYTES = 1024, 4 * 1024 * 1024
_DESCRIPTION_WEIGHT = 2


class Match(NamedTuple):
    """What a word of the query scores in the name and description, and in the file."""

    word: str
    description: float
    file: float


class Hit(NamedTuple):
    entry: Entry
    score: float
    exact: bool


class Index:
    """Every eligible skill, whether the prompt lists it or not. Without permission to read, no file is indexed."""

    def __init__(self, entries: Iterable[Entry], *, bodies: bool = True) -> None:
        self.entries = sorted(entries, key=lambda entry: code_units(entry.name))
        self._places = {entry.name: at for at, entry in enumerate(self.entries)}
        self._any_case = {entry.name.lower(): at for at, entry in reversed([*enumerate(self.entries)])}
        skills = [entry.skill for entry in self.entries[: _MAX_BODIES * bodies]]
        size = min(SEARCHED_BYTES, _ALL_BODY_BYTES // max(1, len(skills)))
        self._descriptions = Corpus(searched_text(e).encode(errors="replace") for e in self.entries)
        self._files = Corpus(skill.text[:size].encode()[:size] if skill else b"" for skill in skills)
        self.coverage = {
            "bodyIndexed": len(skills),
            "metadataOnly": len(self.entries) - len(skills),
            "truncatedBodies": sum(skill.size > size for skill in skills if skill),
        }

    def __contains__(self, name: str) -> bool:
        return name in self._places

    def entry(self, name: str) -> Entry:
        return self.entries[self._places[name]]

    def prepare(self, queries: Iterable[str]) -> None:
        """Indexes the terms of many queries in one pass."""
        terms = [term for query in queries for term in terms_of(query)]
        self._descriptions.scores(terms)
        self._files.scores(terms)

    def rank(self, query: str) -> list[Hit]:
        """Every skill that scores: an exact name first, then by score, then by name."""
        totals, exact = self._totals(query)
        order = sorted(sorted(totals), key=totals.__getitem__, reverse=True)
        order.sort(key=lambda at: at != exact)
        return [Hit(self.entries[at], totals[at], at == exact) for at in order]

    def place(self, query: str, name: str, most: int) -> tuple[int | None, list[str]]:
        """A skill's rank from 1, and the first few names above it, without sorting all the rest."""
        totals, exact = self._totals(query)
        own = self._places[name]
        if own == exact:
            return 1, []
        score = totals.get(own, 0)
        above = [at for at, total in totals.items() if total > score or at == exact or (total == score and at < own)]
        above.sort(key=lambda at: (at != exact, -totals[at], at))
        return len(above) + 1 if own in totals else None, [self.entries[at].name for at in above[:most]]

    def matches(self, query: str, name: str) -> list[Match]:
        """The words that score for one skill, the best first."""
        at = self._places[name]
        words: dict[str, Match] = {}
        for word, in_descriptions, in_files in self._by_term(query):
            if at in in_descriptions or at in in_files:
                _, description, file = words.get(word, (word, 0.0, 0.0))
                description += _DESCRIPTION_WEIGHT * in_descriptions.get(at, 0)
                words[word] = Match(word, description, file + in_files.get(at, 0))
        return sorted(words.values(), key=lambda match: -match.description - match.file)

    def unmatched(self, query: str) -> list[str]:
        """The words that no skill has."""
        matched = {word for word, *postings in self._by_term(query) if any(postings)}
        return [word for word in dict.fromkeys(terms_of(query).values()) if word not in matched]

    def _by_term(self, query: str) -> Iterator[tuple[str, dict[int, float], dict[int, float]]]:
        terms = terms_of(query)
        descriptions, files = self._descriptions.scores(terms), self._files.scores(terms)
        return ((word, descriptions[term], files[term]) for term, word in terms.items())

    def _totals(self, query: str) -> tuple[dict[int, float], int | None]:
        query = trim(query)
        if not 1 <= length(query) <= MAX_QUERY:
            raise UsageError(f"OpenClaw takes a query of 1 to {MAX_QUERY:,} characters.")
        exact = self._places.get(query, self._any_case.get(query.lower()))
        totals = {} if exact is None else {exact: 0.0}
        for _, in_descriptions, in_files in self._by_term(query):
            for weight, postings in ((_DESCRIPTION_WEIGHT, in_descriptions), (1, in_files)):
                for at, score in postings.items():
                    totals[at] = totals.get(at, 0) + weight * score
        return totals, exact


def searched_text(entry: Entry) -> str:
    return f"{entry.name} {entry.description}"


def answer(hits: Sequence[Hit], limit: int) -> Sequence[Hit]:
    """The hits that the tool returns: at most `limit`, and only as many as fit the size of its answer."""
    if not 1 <= limit <= MAX_RESULTS:
        raise UsageError(f"OpenClaw returns 1 to {MAX_RESULTS} results.")
    size = 0
    for count, (entry, *_) in enumerate(hits[:limit]):
        description = first_units(entry.description or "", MAX_DESCRIPTION)
        size += length(stringify({"name": entry.name, "description": description, "location": entry.location}))
        if size > _MAX_ANSWER:
            return hits[:count]
    return hits[:limit]
