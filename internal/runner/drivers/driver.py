"""The Python driver. It runs the solution's module afresh for each board."""

from __future__ import annotations

import ast
import io
import json
import linecache
import numbers
import os
import signal
import sys
import threading
import traceback
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable

NAME, SOURCE, HOME = (
    Path(name).read_text("utf-8") for name in ("name", "source", "home")
)
ECHO = bool(os.environ.get("F4B_ECHO"))
HANG_SECONDS = 1
IMPORTS = (ast.Import, ast.ImportFrom)

REQUESTS = os.fdopen(os.dup(0))
REPLIES = open(os.environ["F4B_REPLIES"], "a", 1, "utf-8", "replace")
STDOUT = os.dup(1)
NULL = os.open(os.devnull, os.O_RDWR)


class LeftoverCall(BaseException):
    """The file calls its own solution while it loads."""


def reply(line: str) -> None:
    REPLIES.write(line.replace("\n", " ")[:200] + "\n")
    os.write(STDOUT, b"\0")


def show(error: BaseException) -> None:
    """Prints a traceback without the driver's frames."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename != NAME:
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)


def load(code: CodeType) -> dict[str, Any]:
    module = sys.modules["f4b_solution"] = ModuleType("f4b_solution")
    names = vars(module)
    names["__file__"] = os.path.join(HOME, NAME)
    if not ECHO:  # some print so much that formatting it would time out
        names["print"] = quiet_print
    exec(code, names)
    return names


def quiet_print(*args: Any, **options: Any) -> None:
    if options and options.get("file") not in (None, sys.stdout, sys.stderr):
        print(*args, **options)


def stop_calls(frame: FrameType, event: str, _: object) -> None:
    if event == "call" and frame.f_code.co_filename == NAME:
        solution = frame.f_globals.get("solution")
        solution = getattr(solution, "__wrapped__", solution)
        if frame.f_code is getattr(solution, "__code__", None):
            raise LeftoverCall


def interrupt() -> None:
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def try_load(code: CodeType) -> None:
    """Loads with calls to the solution refused, and with a time limit."""
    watchdog = threading.Timer(HANG_SECONDS, interrupt)
    watchdog.start()
    sys.setprofile(stop_calls)
    try:
        load(code)
    finally:
        sys.setprofile(None)
        watchdog.cancel()


def build(statements: list[ast.stmt]) -> CodeType:
    module = ast.Module(statements, [])
    code: CodeType = compile(module, NAME, "exec", dont_inherit=True)
    return code


def statement_at(statements: list[ast.stmt], line: int) -> ast.stmt:
    """Returns the last on the line, or the one that it decorates."""
    reaching = [s for s in statements if (s.end_lineno or 0) >= line]
    return ([s for s in reaching if s.lineno <= line] or reaching[:1])[-1]


def without_leftovers(left_out: list[str]) -> CodeType:
    """Drops each top-level statement that calls solution, throws or hangs."""
    statements = ast.parse(SOURCE, NAME).body
    load(build([s for s in statements if isinstance(s, IMPORTS)]))  # no hurry
    while True:
        code = build(statements)
        try:
            try_load(code)
            return code
        except BaseException as error:
            frames = traceback.extract_tb(error.__traceback__)
            line = next(f.lineno or 0 for f in frames if f.filename == NAME)
            culprit = statement_at(statements, line)
            if isinstance(culprit, ast.FunctionDef):
                raise
            statements.remove(culprit)
            if not isinstance(error, LeftoverCall):
                left_out.append(f"{NAME}:{line} was left out: {error!r}")


def parse(request: str) -> tuple[int, int, list[Any]]:
    rows, columns, cells = request.rstrip("\n").split(",", 2)
    m, n = int(rows), int(columns)
    if cells.startswith(","):
        return m, n, [[json.loads(cells[1:])] * n for _ in range(m)]
    return m, n, [cells[r * n:(r + 1) * n] for r in range(m)]


def call(solution: Callable[..., Any], request: str) -> str:
    os.dup2(STDOUT if ECHO else NULL, 1)
    try:
        value = solution(*parse(request))
    finally:
        os.dup2(NULL, 1)
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        if float(value).is_integer():
            return str(int(float(value)))
    return repr(value)


def main() -> None:
    os.dup2(NULL, 0)
    os.dup2(NULL, 1)
    if ECHO:  # a hang must not lose half a line
        raw = open(1, "wb", 0, closefd=False)
        sys.stdout = io.TextIOWrapper(raw, "utf-8", write_through=True)
    sys.path.append(HOME)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    linecache.cache[NAME] = (len(SOURCE), None, SOURCE.splitlines(True), NAME)

    left_out: list[str] = []
    try:
        code = without_leftovers(left_out)
        found = callable(load(code).get("solution"))
    except BaseException as error:
        show(error)
        sys.exit(1)
    if not found:
        missing = f"{NAME} has no function solution(m, n, board)"
        sys.exit("\n".join([missing, *left_out]))

    reply("ready")
    for request in REQUESTS:
        try:
            reply("ok " + call(load(code)["solution"], request))
        except BaseException as error:
            show(error)
            if isinstance(error, NameError):
                print(*left_out, sep="\n", file=sys.stderr)
            reply("crash " + type(error).__name__)


main()
