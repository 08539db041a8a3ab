"""What browser/python.ts calls, in the place of the driver's main."""

from __future__ import annotations

import signal
import sys
from typing import Callable

from driver import Driver

USUAL_RECURSION_LIMIT = 1000

# browser/python.ts sends signals, which a driver takes once it has started.
signal.signal(signal.SIGINT, lambda *_: None)


def start(send: Callable[[int, str], object]
          ) -> tuple[str, Callable[[str, bool], str]]:
    """Returns the driver's greeting, and the function that runs a request."""
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)  # a solution may raise it
    with open("setup.json", encoding="utf-8") as setup:
        driver = Driver(
            setup.read(),
            lambda stream, data: send(stream, data.decode("utf-8", "replace")))

    def run(request: str, listen: bool) -> str:
        # A call to JavaScript costs more than a step, so events go together.
        events: list[str] = []
        reply = driver.run(request, listen, events.append)
        return "".join(events) + reply

    return driver.start(), run
