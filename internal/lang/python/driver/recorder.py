"""The Python recorder."""

from __future__ import annotations

import json
import marshal
import numbers
from collections import defaultdict, deque
from types import FrameType
from typing import Any, Callable

MOST_ITEMS = 11_000  # in one list: a flat board of the largest size drawn
MOST_DEPTH = 4  # an object that holds rows of cells that are objects
MOST_KEYS = 128  # of a dict that stands for a row or a column
MOST_CALLERS = 20  # whose variables are looked at
COLLECTIONS = (list, tuple, set, frozenset, deque, bytes, bytearray)


class Cut(BaseException):
    """A limit of the request has been reached."""


def plain(value: Any, depth: int = 0) -> Any:
    """Returns as much of a value as could be a board, marks or a number."""
    kind = type(value)
    if kind is str or kind is int or kind is bool:
        return value
    if depth > MOST_DEPTH or value is None:
        return None
    if isinstance(value, COLLECTIONS):
        if len(value) > MOST_ITEMS:
            return None
        return [plain(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return table(value, depth)
    if kind.__module__ == "f4b_solution":
        fields = getattr(value, "__dict__", None) or {
            name: getattr(value, name, None)
            for name in getattr(kind, "__slots__", ())}
        return {name: plain(v, depth + 1) for name, v in fields.items()}
    if kind.__module__ in ("numpy", "array") and hasattr(value, "tolist"):
        return plain(value.tolist(), depth)
    if isinstance(value, float) and depth > 0 and value.is_integer():
        return int(value)  # as the flags of numpy.zeros are
    return int(value) if isinstance(value, numbers.Integral) else None


def table(cells: dict[Any, Any], depth: int) -> Any:
    """Reads a dict by index, or by row and column, as a list."""
    def index(key: Any) -> bool:
        return type(key) is int and 0 <= key < MOST_KEYS

    if all(map(index, cells)):
        return [plain(cells.get(i), depth + 1)
                for i in range(max(cells, default=-1) + 1)]
    if all(type(k) is tuple and len(k) == 2 and all(map(index, k))
           for k in cells):
        rows, cols = (max(side) + 1 for side in zip(*cells))
        return [[plain(cells.get((r, c)), depth + 2) for c in range(cols)]
                for r in range(rows)]
    return {k: plain(v, depth + 1) for k, v in cells.items() if type(k) is str}


def fingerprint(value: Any) -> bytes | None:
    """Returns bytes that change when a list or a set does, far sooner than
    plain() could tell. It is None for any other value, or one of objects."""
    if type(value) not in (list, set) or len(value) > MOST_ITEMS:
        return None
    try:
        return marshal.dumps(value, 2)  # later versions note what is shared
    except ValueError:
        return None


class Recorder:
    def __init__(self, file: str, steps: int, only: str,
                 event: Callable[[str], object]):
        self.file, self.steps, self.event = file, steps, event
        self.only = None if only == "-" else set(map(int, only.split(",")))
        self.previous = self.depth = 0
        # A value stays in view after its call returns: it may be shared.
        self.values: dict[str, Any] = {}
        self.shown: dict[str, Any] = {}
        self.fingerprints: dict[str, bytes | None] = {}

    def enter(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if code.co_filename != self.file or code.co_name.startswith("<"):
            return None  # a comprehension is part of its line
        self.depth += 1
        return self.step

    def step(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "return":
            self.depth -= 1
        if event != "line":
            return self.step
        line, previous = frame.f_lineno, self.previous
        self.previous = line
        if self.only is not None and (
                line not in self.only or line == previous):
            return self.step
        self.look(frame)
        self.event(f"@{line} {self.depth} {frame.f_code.co_name}\n")
        self.steps -= 1
        if self.steps <= 0:
            raise Cut
        return self.step

    def look(self, frame: FrameType) -> None:
        for name, value in frame.f_globals.items():
            if name[:2] != "__":
                own = isinstance(value, type) and (
                    value.__module__ == "f4b_solution")
                self.values[":" + name] = dict(vars(value)) if own else value
        frames: list[FrameType] = []
        caller: FrameType | None = frame
        while caller and len(frames) < MOST_CALLERS:
            frames.append(caller)
            caller = caller.f_back
        for call in reversed(frames):  # the innermost call has the last word
            if call.f_code.co_filename == self.file:
                for name, value in call.f_locals.items():
                    if name[:2] != "__":
                        self.values[f"{call.f_code.co_name}:{name}"] = value
        for name, value in self.values.items():
            latest = fingerprint(value)
            if latest and latest == self.fingerprints.get(name):
                continue
            self.fingerprints[name] = latest
            now = plain(value)
            if now != self.shown.get(name):
                self.shown[name] = now
                self.event(f"={name}\t{json.dumps(now)}\n")


class LineCounter:
    """Counts by instruction, since Python may come to a line twice in
    running it once. A comprehension's passes count for its line."""

    def __init__(self, file: str):
        self.file = file
        self.times: dict[tuple[int, int], int] = defaultdict(int)

    def enter(self, frame: FrameType, event: str, _: object) -> Any:
        return self.count if frame.f_code.co_filename == self.file else None

    def count(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self.times[frame.f_lineno, frame.f_lasti] += 1
        return self.count

    def events(self) -> str:
        return "".join(f"@{line} {times}\n"
                       for (line, _), times in self.times.items())
