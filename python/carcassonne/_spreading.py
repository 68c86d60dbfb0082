"""Splitting a run of seeds into parts for a Dask cluster."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

Result = TypeVar("Result")

# With many parts a slow worker holds up little, and a lost one takes little with it.
_PARTS_PER_THREAD = 16
_FEWEST_PARTS = 64


def run_parts(
    client: Any, play: Callable[[int, int], Result], first: int, count: int
) -> Generator[Result, None, None]:
    """Yield `play(first, count)` for consecutive parts of the seeds, in their order.

    A part has no effect but its result, and Dask gives each result once. So a part that is lost
    with its worker is simply played again.
    """
    threads = sum(client.nthreads().values())
    parts = min(count, max(_FEWEST_PARTS, _PARTS_PER_THREAD * threads))
    starts = [first + count * part // parts for part in range(parts + 1)]
    counts = [end - start for start, end in zip(starts, starts[1:])]
    futures = client.map(play, starts[:-1], counts, key="carcassonne", pure=False)
    try:
        for future in futures:
            yield future.result()
    finally:
        # After a fault, an error or Ctrl-C, the parts that still wait are dropped.
        for future in futures:
            future.release()
