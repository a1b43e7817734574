"""Okapi BM25 over OpenClaw's terms. Only the terms that are asked for are ever stemmed and indexed."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count

from skilllint.runtimes.openclaw.terms import has_two_stems, stems_of, words_of

_K1, _B = 1.2, 0.75
# Cuts UTF-8 at ASCII punctuation, far faster than a pattern. What is left is cut again, once per distinct chunk.
_SEPARATORS = bytes(byte if byte > 127 or chr(byte).isalnum() or chr(byte) == "_" else 32 for byte in range(256))
_KEPT_BY_STEMMING = 2  # letters at the start of a word


class Corpus:
    """Each distinct chunk has a number, and a document is kept as the numbers of its chunks."""

    def __init__(self, documents: Iterable[bytes]) -> None:
        numbers: dict[bytes, int] = defaultdict(count().__next__)
        self._documents = [[*map(numbers.__getitem__, text.translate(_SEPARATORS).split())] for text in documents]
        self._words = [words_of(chunk.decode(errors="replace")) for chunk in numbers]
        sizes = [
            len(words) + sum(map(has_two_stems, words)) if b"ies" in chunk.lower() else len(words)
            for chunk, words in zip(numbers, self._words, strict=True)
        ]
        lengths = [sum(map(sizes.__getitem__, chunks)) for chunks in self._documents]
        average = sum(lengths) / len(lengths) if any(lengths) else 1
        self._norms = [_K1 * (1 - _B + _B * length / average) for length in lengths]
        self._scores: dict[str, dict[int, float]] = {}

    def scores(self, terms: Iterable[str]) -> Mapping[str, dict[int, float]]:
        """By term, its score in each document that has it. One pass serves any number of terms."""
        if new := {term for term in terms if term not in self._scores}:
            for term, frequencies in self._frequencies(new).items():
                idf = math.log(1 + (len(self._documents) - len(frequencies) + 0.5) / (len(frequencies) + 0.5))
                self._scores[term] = {
                    at: idf * (times * (_K1 + 1)) / (times + self._norms[at]) for at, times in frequencies.items()
                }
        return self._scores

    def _frequencies(self, terms: set[str]) -> dict[str, dict[int, int]]:
        starts = {term[:_KEPT_BY_STEMMING] for term in terms}
        holding: dict[int, list[str]] = {}
        for chunk, words in enumerate(self._words):
            for word in words:
                if word[:_KEPT_BY_STEMMING] in starts and not terms.isdisjoint(stems := stems_of(word)):
                    holding.setdefault(chunk, []).extend(stem for stem in stems if stem in terms)
        frequencies: dict[str, dict[int, int]] = {term: {} for term in terms}
        for at, chunks in enumerate(self._documents):
            for chunk in filter(holding.__contains__, chunks):
                for term in holding[chunk]:
                    frequencies[term][at] = frequencies[term].get(at, 0) + 1
        return frequencies
