"""Time the registry at 10,000 pitfalls: `python -m tests.pitfalls.measure [MODEL]`."""

import os
import random
import subprocess
import sys
import tempfile
from itertools import accumulate
from statistics import median
from timeit import repeat

from skilllint.language.wordlists import word_lists
from skilllint.pitfalls.record import checked
from skilllint.pitfalls.registry import Registry
from skilllint.pitfalls.terms import query_terms

WORDS = [word for word in word_lists("common")["en"] if query_terms(word)]
ZIPF = list(accumulate(1 / rank for rank in range(10, len(WORDS) + 10)))
DRAW = random.Random(0)


def text(words):
    return " ".join(DRAW.choices(WORDS, cum_weights=ZIPF, k=words))


def show(label, action, runs):
    print(f"{1000 * median(repeat(action, number=1, repeat=runs)):8.1f} ms  {label}", flush=True)


def command(*arguments):
    subprocess.run([sys.executable, "-m", "skilllint", "pitfall", *arguments], check=True, capture_output=True)


def main(model=None):
    registry = Registry(model="none")
    entries = [(checked(text(5), text(15), text(15)), 1) for _ in range(10_000)]
    show("import", lambda: registry.merge(entries), 1)
    show("start-up: pitfall --help", lambda: command("--help"), 15)
    show("pitfall find, by words", lambda: command("find", text(5), "--model", "none"), 15)
    show("Registry.search, by words", lambda: registry.search(text(5)).pitfalls, 200)
    show("Registry.add", lambda: registry.add(text(5), text(15), text(15)), 15)
    if model:
        show("Registry.search that embeds a batch", lambda: Registry(model=model).search(text(5)).pitfalls, 21)
        show("pitfall find, with the model", lambda: command("find", text(5), "--model", model), 5)
        show("Registry.search, with the model loaded", lambda: Registry(model=model).search(text(5)).pitfalls, 15)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SKILLLINT_PITFALLS"] = os.path.join(folder, "pitfalls.db")
        main(*sys.argv[1:])
