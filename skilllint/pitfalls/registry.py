"""A memory of what went wrong, kept between an agent's conversations."""

import os
import sqlite3
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from skilllint.errors import UsageError
from skilllint.pitfalls.database import default_path, reading, writing
from skilllint.pitfalls.models import DEFAULT_MODEL, ModelError, can_embed, load_model
from skilllint.pitfalls.record import MAX_COUNT, Entry, Pitfall, check_length, checked
from skilllint.pitfalls.terms import index_terms, query_terms

MAX_QUERY = 2000  # characters
MAX_RESULTS = 100

_COLUMNS = ", ".join(Pitfall._fields)
_RANKED = """SELECT id FROM (SELECT rowid AS id, bm25(terms, 3, 2, 1) AS score FROM terms(?) ORDER BY score LIMIT ?)
    JOIN pitfalls USING (id) ORDER BY score, count DESC, id DESC"""
_FUSION_OFFSET = 60


class Found(NamedTuple):
    pitfalls: list[Pitfall]
    model: str | None = None  # the one that was consulted, if any was
    note: str | None = None  # why some were matched by words only


class Registry:
    """Each call is a transaction of its own, so threads and processes may share a registry.

    `model` is a name on Hugging Face, a folder, or `none`. Its default is $SKILLLINT_PITFALLS_MODEL.
    """

    def __init__(self, path: str | None = None, model: str | None = None) -> None:
        self.path = Path(os.path.realpath(os.path.expanduser(path or default_path())))
        self._model = model or os.environ.get("SKILLLINT_PITFALLS_MODEL")

    def add(self, context: str, pattern: str, fix: str) -> Pitfall:
        """Record a pitfall without its secrets, or raise the count of the same one."""
        entry = checked(context, pattern, fix)
        with writing(self.path) as database:
            pitfall = _stored(database, entry)
            return _counted(database, pitfall, min(pitfall.count + 1, MAX_COUNT))

    def merge(self, entries: Sequence[tuple[Entry, int]]) -> int:
        """Take all the entries or none, and tell how many were new. Of two counts, the higher stays."""
        if not entries:
            return 0
        new = 0
        with writing(self.path) as database:
            for entry, count in entries:
                pitfall = _stored(database, entry)
                new += not pitfall.count
                _counted(database, pitfall, max(pitfall.count, count))
        return new

    def remove(self, *ids: int) -> list[Pitfall]:
        """Remove all of these pitfalls, or none if one is unknown."""
        with (writing if os.path.exists(self.path) else reading)(self.path) as database:
            removed = _fetched(database, list(dict.fromkeys(ids)))
            if missing := set(ids).difference(pitfall.id for pitfall in removed):
                raise UsageError(f"No pitfall has the id {min(missing)}. See `skilllint pitfall list`.")
            for table in "pitfalls", "terms":
                database.executemany(f"DELETE FROM {table} WHERE rowid = ?", zip(ids))
            database.execute("INSERT INTO terms (terms) VALUES ('optimize')")  # or their words linger in the index
        return removed

    def all(self) -> list[Pitfall]:
        """Oldest first."""
        with reading(self.path) as database:
            return list(map(Pitfall._make, database.execute(f"SELECT {_COLUMNS} FROM pitfalls ORDER BY id")))

    def search(self, text: str, limit: int = 5) -> Found:
        """The pitfalls that bear on the text, best first, and how they were matched."""
        check_length("query", text, MAX_QUERY)
        if not 1 <= limit <= MAX_RESULTS:
            raise UsageError(f"The limit must be from 1 to {MAX_RESULTS}.")
        use_model = self._model != "none" and can_embed(required=bool(self._model))
        terms = [f'"{term}"' for term in query_terms(text)]
        with reading(self.path) as database:
            if not terms or not database.execute("SELECT 1 FROM pitfalls").fetchone():
                return Found([])
            by_words = [id for (id,) in database.execute(_RANKED, (" OR ".join(terms), MAX_RESULTS))]
            found = Found(_fetched(database, by_words[:limit]))
            if use_model and not self._model:  # unasked, a model is worth its load only if the words fall short
                use_model = not database.execute("SELECT 1 FROM terms(?)", (" AND ".join(terms),)).fetchone()
        return self._with_meaning(text, by_words, limit, found) if use_model else found

    def _with_meaning(self, text: str, by_words: list[int], limit: int, fallback: Found) -> Found:
        name = self._model or DEFAULT_MODEL
        try:
            model = load_model(name)
            from skilllint.pitfalls.meaning import closest

            by_meaning, waiting = closest(self.path, model, text)
        except ModelError as error:
            return fallback._replace(note=f"Matched by words only, because the model `{name}` failed: {error}")
        with reading(self.path) as database:
            pitfalls = _fetched(database, _fused(by_meaning[:MAX_RESULTS], by_words)[:limit])
        note = f"The oldest {waiting:,} were matched by words only. Each query prepares more of them for the model."
        return Found(pitfalls, name, note if waiting else None)


def _stored(database: sqlite3.Connection, entry: Entry) -> Pitfall:
    """The entry's row, which has a count of 0 if it is new."""
    digest = sha256(entry.identity().encode()).digest()
    if row := database.execute(f"SELECT {_COLUMNS} FROM pitfalls WHERE digest = ?", (digest,)).fetchone():
        return Pitfall._make(row)
    id = database.execute("INSERT INTO pitfalls VALUES (NULL, ?, ?, ?, ?, 0)", (digest, *entry)).lastrowid or 0
    terms = (" ".join(index_terms(field)) for field in entry)
    database.execute("INSERT INTO terms (rowid, context, pattern, fix) VALUES (?, ?, ?, ?)", (id, *terms))
    return Pitfall(id, *entry, 0)


def _counted(database: sqlite3.Connection, pitfall: Pitfall, count: int) -> Pitfall:
    database.execute("UPDATE pitfalls SET count = ? WHERE id = ?", (count, pitfall.id))
    return pitfall._replace(count=count)


def _fetched(database: sqlite3.Connection, ids: Sequence[int]) -> list[Pitfall]:
    """Those that exist, in this order. An id is bound as text, which no size overflows."""
    query = f"SELECT {_COLUMNS} FROM pitfalls WHERE id = ?"
    return [Pitfall._make(row) for id in ids for row in database.execute(query, (str(id),))]


def _fused(*rankings: Sequence[int]) -> list[int]:
    """Reciprocal rank fusion. The first ranking wins a tie."""
    scores: dict[int, float] = {}
    for ranking in rankings:
        for place, id in enumerate(ranking):
            scores[id] = scores.get(id, 0) + 1 / (_FUSION_OFFSET + place)
    return sorted(scores, key=scores.__getitem__, reverse=True)
