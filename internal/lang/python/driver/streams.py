"""What a solution has in the place of stdin, stdout, stderr and print."""

from __future__ import annotations

import io
import sys
from typing import Any, Callable


class Input(io.RawIOBase):
    """An empty stream that tells when it is read."""

    def __init__(self, tell: Callable[[], object]):
        self.tell_of_reading = tell

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.tell_of_reading()
        return 0


class Output(io.RawIOBase):
    """A stream that a solution may wrap, detach or close: it gets a new one
    for each board."""

    def __init__(self, send: Callable[[int, bytes], object], number: int):
        self.send, self.number = send, number

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.number

    def write(self, data: Any) -> int:
        self.send(self.number, bytes(data))
        return len(data)


def sparing_print() -> Callable[..., None]:
    """Returns a print for when no one listens to today's stdout and stderr.

    Some solutions print so much that formatting it all would time out. Each
    line's first print is enough to meet a bad argument.
    """
    unheard, lines = (sys.stdout, sys.stderr), set()

    def spare(*args: Any, **options: Any) -> None:
        line = sys._getframe(1).f_lineno
        target = options.get("file") or sys.stdout
        if line not in lines or target not in unheard:
            lines.add(line)
            print(*args, **options)

    return spare
