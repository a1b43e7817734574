"""Divide work: into batches, and among forked processes, which start in a millisecond and need nothing sent."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import BinaryIO, TypeVar

from skilllint.engine.progress import tracked

Item = TypeVar("Item")
Result = TypeVar("Result")
MOST_PARTS = 256  # a part's number is one byte
_MOST_WORKERS, _PARTS_PER_WORKER = 8, 6
_BATCH_ITEMS, _BATCH_BYTES = 32, 1024 * 1024


def batches(items: Iterable[Item], size: Callable[[Item], int] = lambda _: 0) -> Iterator[list[Item]]:
    """A step that takes a batch at a time stays in the processor's cache, which saves a fifth of the time."""
    batch: list[Item] = []
    held = 0
    for item in items:
        batch.append(item)
        held += size(item)
        if len(batch) == _BATCH_ITEMS or held > _BATCH_BYTES:
            yield batch
            batch, held = [], 0
    if batch:
        yield batch


def divided(items: Sequence[Item]) -> list[Iterator[Item]]:
    """Parts for `in_parallel`, of about a batch each."""
    count = min(MOST_PARTS, len(items) // _BATCH_ITEMS + 1)
    return [iter(items[at::count]) for at in range(count)]


def worker_count(parts: int) -> int:
    """One where there is no fork, as on Windows, or where other threads make it unsafe, as in a server."""
    if not hasattr(os, "fork") or threading.active_count() > 1:
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_WORKERS, parts // _PARTS_PER_WORKER or 1)


def in_parallel(work: Callable[[Iterator[Item]], Result], parts: Sequence[Iterator[Item]], count: int) -> list[Result]:
    """This process and its forks each draw parts until none is left, so that a slow core holds up no other.

    If a fork dies, all that this process has not drawn is done here, where the error belongs.
    """
    if count == 1:
        return [work(tracked(chain(*parts)))]
    import pickle
    import signal

    tickets, desk = os.pipe()
    os.write(desk, bytes(range(len(parts))))
    os.close(desk)
    drawn = (item for ticket in iter(partial(os.read, tickets, 1), b"") for item in parts[ticket[0]])
    forks: list[tuple[int, BinaryIO]] = []
    try:
        for _ in range(count - 1):
            reader, writer = os.pipe()
            try:
                process = os.fork()
            except OSError:  # a limit on processes or memory
                os.close(reader)
                os.close(writer)
                break
            if not process:
                try:
                    with open(writer, "wb") as pipe:
                        pipe.write(pickle.dumps(work(drawn), pickle.HIGHEST_PROTOCOL))
                finally:
                    os._exit(0)
            os.close(writer)
            forks.append((process, open(reader, "rb")))  # noqa: SIM115
        own = work(tracked(drawn, each=count))
        try:
            return [own, *(pickle.loads(answer.read()) for _, answer in forks)]
        except (EOFError, pickle.UnpicklingError):
            return [own, work(chain(*parts))]
    finally:
        os.close(tickets)
        for process, answer in forks:
            answer.close()
            os.kill(process, signal.SIGKILL)
            os.waitpid(process, 0)
