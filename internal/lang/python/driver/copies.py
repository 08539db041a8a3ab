"""Runs edited copies of a solution, in the search for a fix."""

from __future__ import annotations

from types import CodeType, FrameType
from typing import Any

from loading import compiled
from recorder import Cut

LINES_PER_PASS = 3  # of a usual loop


class Copies:
    """Compiles each copy when it is first asked for."""

    def __init__(self, setups: list[dict[str, Any]]):
        self.setups = setups
        self.last: tuple[int, CodeType] | None = None

    def code(self, number: int) -> CodeType:
        if not self.last or self.last[0] != number:
            self.last = number, compiled(self.setups[number - 1])
        return self.last[1]


class Meter:
    """Ends a copy that has run too many lines."""

    def __init__(self, name: str, passes: int):
        self.name, self.lines_left = name, passes * LINES_PER_PASS

    def enter(self, frame: FrameType, event: str, _: object) -> Any:
        return self.count if frame.f_code.co_filename == self.name else None

    def count(self, frame: FrameType, event: str, _: object) -> Any:
        self.lines_left -= 1
        if self.lines_left < 0:
            raise Cut
        return self.count
