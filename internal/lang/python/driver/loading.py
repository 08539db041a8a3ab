"""Runs the top level of a Python solution, as it is written."""

from __future__ import annotations

import _thread
import ast
import builtins
import os
import signal
import sys
import time
from contextlib import contextmanager
from types import CodeType
from typing import Any, Callable, Iterator

from parsing import parse

REAL_SLEEP = time.sleep
SECONDS_PER_LOOK = 0.05  # at the clock, while the top level first runs


def compiled(setup: dict[str, Any]) -> CodeType:
    statements = parse(setup)
    for statement in statements:
        ask_before_each_pass(statement)
    code: CodeType = compile(ast.Module(statements, []), setup["name"], "exec",
                             dont_inherit=True)
    return code


def ask_before_each_pass(statement: ast.stmt) -> None:
    """Makes "while TEST" ask "(__no_look__() or __in_time__()) and TEST"."""
    for loop in ast.walk(statement):
        if isinstance(loop, ast.While):
            may_go_on = ast.BoolOp(ast.Or(), [
                ast.Call(ast.Name(name, ast.Load()), [], [])
                for name in ("__no_look__", "__in_time__")])
            test = ast.BoolOp(ast.And(), [may_go_on, loop.test])
            loop.test = ast.fix_missing_locations(
                ast.copy_location(test, loop.test))


class Sleep:
    """Stands in for time.sleep. The top level has no need to really sleep,
    but a name that it imports has to do so later."""

    is_skipped = False

    def __call__(self, seconds: float, /) -> None:
        REAL_SLEEP(min(0, seconds) if self.is_skipped else seconds)


def microseconds_since(start: float) -> int:
    return int((time.process_time() - start) * 1e6)


class ImportTimer:
    """Stands in for __import__. An import is slow only the first time, so it
    is no part of what the top level takes before every board."""

    microseconds = 0

    def __call__(self, *args: Any, **options: Any) -> Any:
        start = time.process_time()
        try:
            return builtins.__import__(*args, **options)
        finally:
            self.microseconds += microseconds_since(start)


@contextmanager
def watched(look: Callable[[], object]) -> Iterator[None]:
    """Calls a function now and then, whatever kind of loop runs meanwhile."""
    signal.signal(signal.SIGINT, lambda *_: look())
    is_running = True

    def keep_interrupting() -> None:
        while is_running:
            _thread.interrupt_main()
            REAL_SLEEP(SECONDS_PER_LOOK)

    if sys.platform != "emscripten":  # there browser/python.ts sends them
        _thread.start_new_thread(keep_interrupting, ())
    try:
        yield
    finally:
        is_running = False


def telling_open(tell: Callable[[bool], object]) -> Callable[..., Any]:
    """Returns an open that tells of any reading, and whether there is
    anything to read."""

    def open_and_tell(file: Any, mode: str = "r", *args: Any,
                      **options: Any) -> Any:
        if "r" in mode:
            tell(file != 0 and os.path.isfile(file))
        return open(file, mode, *args, **options)

    return open_and_tell
