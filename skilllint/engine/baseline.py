"""Findings that a project has accepted for now."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from skilllint.engine.findings import Finding, Report
from skilllint.errors import UsageError
from skilllint.schema import violations
from skilllint.skills.paths import absolute, read_setup_file, shown

_VERSION = 1
_CAME_BACK = "The baseline accepted this until it changed; `skilllint baseline` accepts it anew."
Key = tuple[str, str, str]


class Recorded(NamedTuple):
    """What `skilllint baseline` did."""

    path: str
    accepted: int
    added: int
    removed: int


class Baseline:
    """How many findings are accepted for each path, rule and fingerprint. No line number is kept."""

    def __init__(self, path: str) -> None:
        self.path, self._folder = path, os.path.dirname(path)
        self.counts: Counter[Key] = _read(path) if os.path.exists(path) else Counter()

    def without_accepted(self, report: Report) -> Report:
        left, new = self.counts.copy(), []
        for finding in report.findings:
            key = self._key(finding)
            left[key] -= 1
            if left[key] < 0:
                new.append((key[:2], finding))
        changed = {key[:2] for key in +left}
        findings = [f._replace(help=f"{f.help} {_CAME_BACK}") if where in changed else f for where, f in new]
        return report._replace(findings=findings, accepted=len(report.findings) - len(new))

    def record(self, report: Report, scope: set[str], *, prune: bool) -> Recorded:
        """Entries outside the scope's folders stay. Pruning drops what no longer occurs, and adds nothing."""
        from skilllint.skills.writing import replace_file

        found = Counter(map(self._key, report.findings))
        outside = {
            key: count
            for key, count in self.counts.items()
            if scope.isdisjoint(_and_parents(absolute(f"{self._folder}/{key[0]}")))
        }
        counts = Counter(outside) | (found & self.counts if prune else found)
        rows = [
            json.dumps({"path": p, "rule": r, "fingerprint": f, "count": n}) for (p, r, f), n in sorted(counts.items())
        ]
        text = f'{{"version": {_VERSION}, "findings": [\n' + ",\n".join(rows) + "\n]}\n"
        try:
            replace_file(self.path, text.encode())
        except OSError as error:
            raise UsageError(f"Cannot write {shown(self.path)}: {error.strerror}.") from None
        return Recorded(
            shown(self.path), counts.total(), (counts - self.counts).total(), (self.counts - counts).total()
        )

    def _key(self, finding: Finding) -> Key:
        return os.path.relpath(finding.path, self._folder).replace(os.sep, "/"), finding.rule, finding.fingerprint


def _and_parents(path: str) -> Iterator[str]:
    return accumulate(path.split("/"), "{}/{}".format)


def _read(path: str) -> Counter[Key]:
    try:
        document = json.loads(read_setup_file(path))
    except (ValueError, RecursionError) as error:
        raise UsageError(
            f"{shown(path)} is not valid JSON: {error}. "
            "After a merge conflict, keep both sides, with a comma between rows."
        ) from None
    if isinstance(document, dict) and isinstance(document.get("version"), int) and document["version"] > _VERSION:
        raise UsageError(f"{shown(path)} was written by a newer skilllint. Upgrade to read it.")
    for violation in violations("baseline-file", document):
        raise UsageError(f"{shown(path)} is not a baseline: {violation.message[-200:]}.")
    counts: Counter[Key] = Counter()
    for row in document["findings"]:
        counts[row["path"], row["rule"], row["fingerprint"]] += row["count"]
    return counts
