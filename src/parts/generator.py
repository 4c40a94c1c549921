"""Runs before a generator, and turns its calls of `random` into choices.

The protocol is described in generator.rs. However the generator seeds `random`, its draws follow
from the seed in its last argument. It gets the same draws again only where Python would give them.
"""

from __future__ import annotations

import _random
import array
import atexit
import itertools
import operator
import os
import random
import sys
import zlib

TYPE_CHECKING = False  # Importing `typing` would take longer than most generators run.
if TYPE_CHECKING:
    from collections.abc import Callable, MutableSequence, Sequence
    from types import CodeType, FrameType
    from typing import Any

SEED = int(sys.argv[-1])
WIDEST_BITS = 62
WIDEST = 1 << WIDEST_BITS
FLOAT_STEPS = 2**53
CALLERS = 5
MOST_SIMPLEST = 100

source = _random.Random(SEED)
made = array.array("q")
sites: dict[tuple[tuple[CodeType, int], ...], int] = {}
original_choices = random.Random.choices


def even(least: int, most: int) -> int:
    bits = (most - least).bit_length()
    while True:
        value = least + (source.getrandbits(bits) if bits else 0)
        if value <= most:
            return value


def place(code: CodeType, offset: int) -> object:
    """A call's offset can change as Python optimises a loop, but not its place in the text."""
    if not hasattr(code, "co_positions"):
        return code.co_name, code.co_firstlineno, offset
    return code.co_name, next(itertools.islice(code.co_positions(), offset // 2, None))


def call_site() -> int:
    """Includes the callers, so that draws through one helper function are told apart."""
    frame: FrameType | None = sys._getframe(2)
    calls: list[tuple[CodeType, int]] = []
    while frame and len(calls) < CALLERS:
        if frame.f_globals is not globals():
            calls.append((frame.f_code, frame.f_lasti))
        frame = None if frame.f_code.co_name == "<module>" else frame.f_back
    key = tuple(calls)
    if key not in sites:
        sites[key] = zlib.crc32(repr([place(*call) for call in calls]).encode()) or 1
    return sites[key]


class Script:
    """Answers each draw with the next choice of the same site, as `Replay` does in Rust."""

    def __init__(self) -> None:
        with open("choices.in", "rb") as file:
            records = array.array("q", file.read())
        self.sites, self.values = records[0::4].tolist(), records[3::4]
        self.last = {site: at for at, site in enumerate(self.sites)}
        self.next = self.misses = 0

    def take(self, site: int, least: int, most: int) -> int:
        if self.last.get(site, -1) >= self.next:
            self.next = self.sites.index(site, self.next) + 1
            return max(least, min(most, self.values[self.next - 1]))
        self.misses += 1
        if self.misses > 10 * len(self.sites) + 1000:
            os._exit(1)
        # The simplest value alone would never end a loop that waits for another.
        return max(least, min(most, 0)) if self.misses <= MOST_SIMPLEST else even(least, most)


script = Script() if os.environ.get("WHYWA_DRAW") == "replay" else None


class Tape:
    """The draws that have followed one seed, each by its place in `made`."""

    def __init__(self) -> None:
        self.places = array.array("q")
        # Where another range was asked for the second time round, another tape goes on.
        self.branches: dict[tuple[int, int, int], int] = {}


tapes: list[Tape] = []
tapes_by_seed: dict[object, int] = {}


def new_tape() -> int:
    tapes.append(Tape())
    return len(tapes) - 1


def seed(rng: Any, a: Any = None, version: int = 2) -> None:
    key = bytes(a) if isinstance(a, bytearray) else a
    if key is not None and key not in tapes_by_seed:
        tapes_by_seed[key] = new_tape()
    setstate(rng, (new_tape() if key is None else tapes_by_seed[key], 0))


def getstate(rng: Any) -> tuple[int, int]:
    if not hasattr(rng, "whywa_state"):
        seed(rng)
    state: tuple[int, int] = rng.whywa_state
    return state


def setstate(rng: Any, state: tuple[int, int]) -> None:
    rng.whywa_state, rng.gauss_next = state, None


def draw(rng: Any, least: int, most: int) -> int:
    if least > most:
        raise ValueError(f"empty range ({least}, {most + 1})")
    if least < -WIDEST or most > WIDEST:
        return least + draw_in_parts(rng, most - least)
    number, at = getstate(rng)
    while at < len(tapes[number].places):
        tape = tapes[number]
        _, low, high, value = made[tape.places[at] : tape.places[at] + 4]
        if (low, high) == (least, most):
            rng.whywa_state = number, at + 1
            return value
        if (at, least, most) not in tape.branches:
            tape.branches[at, least, most] = new_tape()
        number, at = tape.branches[at, least, most], 0
    rng.whywa_state = number, at + 1
    tapes[number].places.append(len(made))
    return choose(least, most)


def draw_in_parts(rng: Any, most: int) -> int:
    """From 0 to `most`, as digits in the base WIDEST, of which only the first is bounded."""
    lower = max(0, most.bit_length() - 1) // WIDEST_BITS
    value = draw(rng, 0, most >> lower * WIDEST_BITS)
    for _ in range(lower):
        value = value * WIDEST + draw(rng, 0, WIDEST - 1)
    return value % (most + 1)


def choose(least: int, most: int) -> int:
    site = call_site()
    value = script.take(site, least, most) if script else even(least, most)
    made.extend((site, least, most, value))
    return value


def integer(number: Any) -> int:
    """Older Pythons take `1e9` for an integer."""
    return (
        int(number) if isinstance(number, float) and number.is_integer() else operator.index(number)
    )


def randrange(rng: object, start: int, stop: int | None = None, step: int = 1) -> int:
    start, stop = (0, integer(start)) if stop is None else (integer(start), integer(stop))
    if step == 1:
        return draw(rng, start, stop - 1)
    return start + step * draw(rng, 0, -((start - stop) // step) - 1)


def randint(rng: object, a: int, b: int) -> int:
    return draw(rng, integer(a), integer(b))


def getrandbits(rng: object, k: int) -> int:
    return draw(rng, 0, (1 << k) - 1)


def unit_float(rng: object) -> float:
    return draw(rng, 0, FLOAT_STEPS - 1) / FLOAT_STEPS


def index_into(rng: object, items: Sequence[Any]) -> int:
    """From a range, the choice is the number itself, which the shrinker can then renumber."""
    if isinstance(items, range) and items.step == 1:
        return draw(rng, items.start, items.stop - 1) - items.start
    return draw(rng, 0, len(items) - 1)


def choice(rng: object, seq: Sequence[Any]) -> Any:
    if not len(seq):
        raise IndexError("nothing to choose from")
    return seq[index_into(rng, seq)]


def choices(
    self: random.Random, population: Sequence[Any], *weights: Any, **named: Any
) -> list[Any]:
    if weights or set(named) - {"k"}:
        return original_choices(self, population, *weights, **named)
    return [choice(self, population) for _ in range(named.get("k", 1))]


def shuffle(rng: object, x: MutableSequence[Any]) -> None:
    """Sorts by random keys, so that the others keep their order when an item is deleted."""
    keys = [draw(rng, 0, 2**40 - 1) for _ in range(len(x))]
    shuffled = [x[at] for at in sorted(range(len(x)), key=keys.__getitem__)]
    for at, item in enumerate(shuffled):
        x[at] = item


def sample(
    rng: object, population: Any, k: int, *, counts: Sequence[int] | None = None
) -> list[Any]:
    if counts is not None:
        population = [item for item, count in zip(population, counts) for _ in range(count)]
    elif isinstance(population, (set, frozenset)):
        population = sorted(population)
    size = len(population)
    if not 0 <= k <= size:
        raise ValueError("the sample is larger than the population, or negative")
    # Each place is drawn from all that are left. A taken one stands for the last of those.
    stand_ins: dict[int, int] = {}
    picked = []
    for left in range(size, size - k, -1):
        at = draw(rng, 0, left - 1)
        picked.append(population[stand_ins.get(at, at)])
        stand_ins[at] = stand_ins.get(left - 1, left - 1)
    return picked


def save(path: str = os.path.abspath("choices.out")) -> None:
    with open(path, "wb") as file:
        made.tofile(file)


REPLACEMENTS: dict[str, Callable[..., Any]] = {
    "randrange": randrange,
    "randint": randint,
    "getrandbits": getrandbits,
    "random": unit_float,
    "choice": choice,
    "choices": choices,
    "shuffle": shuffle,
    "sample": sample,
    "seed": seed,
    "getstate": getstate,
    "setstate": setstate,
}
shared = vars(random)["_inst"]
for name, replacement in REPLACEMENTS.items():
    setattr(random.Random, name, replacement)
    setattr(random.SystemRandom, name, replacement)
    setattr(random, name, getattr(shared, name))
atexit.register(save)
