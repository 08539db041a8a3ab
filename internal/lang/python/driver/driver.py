"""The Python driver. It runs the solution's module afresh for each board."""

from __future__ import annotations

import builtins
import io
import json
import numbers
import os
import sys
import time
import traceback
from itertools import cycle
from types import CodeType, ModuleType
from typing import Any, Callable, NoReturn

from copies import Copies, Meter
from guard import Guard, remove_guard
from loading import (ImportTimer, Sleep, compiled, microseconds_since,
                     telling_open, watched)
from newer import needs_a_newer_python
from parsing import Refusal, one_line, refusal_of
from recorder import Cut, LineCounter, Recorder
from streams import Input, Output, sparing_print

PASSES_PER_LOOK = 200  # at the clock, which costs more than a pass
NEVER = float("inf")


class Driver:
    def __init__(self, setup: str, send: Callable[[int, bytes], object]):
        self.setup = json.loads(setup)
        self.name: str = self.setup["name"]
        self.send = send
        self.audible = False
        self.deadline = NEVER
        # It runs in C. A function of ours would make a while loop look slow.
        self.no_look = cycle([True] * PASSES_PER_LOOK + [False]).__next__
        self.modules = set(sys.modules)
        self.copies = Copies(self.setup["copies"] or [])
        self.sleep = Sleep()
        time.sleep = self.sleep  # type: ignore
        self.is_starting = False
        self.import_timer = ImportTimer()
        self.reading: set[int] = set()  # top-level lines that read a file
        # Why we have stopped the solution, and what for. It is kept, since a
        # solution may catch the Cut.
        self.stopped: tuple[str, str, list[int]] | None = None

    def start(self) -> str:
        sys.path.append(self.setup["home"])
        remove_guard()
        try:
            self.code = compiled(self.setup)
            if not self.setup["function"]:
                return "ready"
            if self.setup["isACopy"]:
                Guard(self.setup["home"], self.forbid).start()
            start = time.process_time()
            self.refuse_if_no_object(self.load_first())
        except Refusal as refusal:
            return refusal.greeting()
        except SyntaxError as error:  # that shows only as the whole compiles
            return refusal_of(error).greeting()
        takes = microseconds_since(start) - self.import_timer.microseconds
        return "\t".join(map(str, ["ready", takes, *sorted(self.reading)]))

    def load_first(self) -> dict[str, Any]:
        """Runs the file, or says which statement stops it."""
        self.is_starting = True
        self.deadline = time.process_time() + self.setup["loadSeconds"]
        try:
            with watched(self.stop_if_late):
                names = self.load(self.code)
        except BaseException as error:
            if not self.stopped:
                raise self.why_unloaded(error)
        finally:
            self.is_starting, self.deadline = False, NEVER
        if self.stopped:
            why, what, lines = self.stopped
            raise Refusal("unloaded", lines[0], what, why)
        return names

    def why_unloaded(self, error: BaseException) -> Refusal:
        lines = self.lines_of(error) or [0]
        text, why = text_of(error), ""
        if isinstance(error, ModuleNotFoundError):
            text, why = str(error.name), "module"
        elif isinstance(error, FileNotFoundError) and is_reading(error):
            why = "input"
        elif isinstance(error, NameError) and len(lines) == 1:
            why = "undefined"
        elif needs_a_newer_python(error):
            lines, why = lines[-1:], "too-new"
        take_apart(error)
        return Refusal("unloaded", lines[0], text, why)

    def refuse_if_no_object(self, names: dict[str, Any]) -> None:
        """Sees that the class of a method can be made without arguments."""
        if not self.setup["owner"]:
            return
        try:
            self.find(names)
        except Exception as error:
            if not self.lines_of(error):  # or else a board will show it
                raise Refusal("no-object", self.setup["owner"])

    def find(self, names: dict[str, Any]) -> Any:
        function, owner = self.setup["function"], self.setup["owner"]
        if owner and function not in names:
            return getattr(names[owner](), function)
        return names[function]

    def forward(self, number: int, data: bytes) -> None:
        if self.audible:
            self.send(number, data)

    def stop(self, why: str, what: str = "") -> NoReturn:
        self.stopped = self.stopped or (why, what, self.lines_running())
        raise Cut

    def lines_running(self) -> list[int]:
        """Returns the solution's, from the outermost call in."""
        return [line for frame, line in traceback.walk_stack(sys._getframe())
                if frame.f_code.co_filename == self.name][::-1] or [0]

    def forbid(self, what: str) -> NoReturn:
        self.stop("forbidden", what)

    def note_reading(self, has_input: bool = False) -> None:
        if self.is_starting and not has_input:
            self.stop("input")
        if self.is_starting:
            self.reading.add(self.lines_running()[0])

    def in_time(self) -> bool:
        """While loops ask. Stopping by itself saves a new start."""
        self.stop_if_late()
        return True

    def stop_if_late(self) -> None:
        if time.process_time() > self.deadline:
            self.stop("endless")

    def load(self, code: CodeType, echo: bool = False) -> dict[str, Any]:
        names = self.new_module(echo)
        self.sleep.is_skipped = True
        try:
            exec(code, names)
        finally:
            self.sleep.is_skipped = False
        return names

    def new_module(self, echo: bool = False) -> dict[str, Any]:
        if len(sys.modules) != len(self.modules):
            for name in sys.modules.keys() - self.modules:
                file = getattr(sys.modules[name], "__file__", None) or ""
                if os.path.dirname(file) == self.setup["home"]:
                    del sys.modules[name]  # its globals are the solution's too
            self.modules = set(sys.modules)
        sys.stdin = io.TextIOWrapper(Input(self.note_reading),  # type: ignore
                                     "utf-8")
        sys.stdout, sys.stderr = (
            io.TextIOWrapper(Output(self.forward, number),  # type: ignore
                             "utf-8", "replace", write_through=True)
            for number in (1, 2))
        module = sys.modules["f4b_solution"] = ModuleType("f4b_solution")
        names = vars(module)
        names["__file__"] = os.path.join(self.setup["home"], self.name)
        names["__no_look__"], names["__in_time__"] = self.no_look, self.in_time
        if self.is_starting:
            names["open"] = telling_open(self.note_reading)
            names["__builtins__"] = {**vars(builtins),
                                     "__import__": self.import_timer}
        if not echo:
            names["print"] = sparing_print()
        return names

    def run(self, request: str, echo: bool,
            event: Callable[[str], object]) -> str:
        *sizes, only, copy, passes, cells = request.rstrip("\n").split(" ", 7)
        m, n, milliseconds, steps = map(int, sizes)
        board = [cells[r * n:(r + 1) * n] for r in range(m)]
        start, self.stopped = time.process_time(), None
        try:
            code = self.copies.code(int(copy)) if int(copy) else self.code
            solution = self.find(self.load(code, echo))
            self.audible, start = echo, time.process_time()
            self.deadline = start + milliseconds / 1000
            counter = LineCounter(self.name) if only == "count" else None
            if counter:
                sys.settrace(counter.enter)
            elif steps:
                sys.settrace(Recorder(self.name, steps, only, event).enter)
            elif int(copy):
                sys.settrace(Meter(self.name, int(passes)).enter)
            try:
                value = solution(m, n, board)
            finally:
                self.deadline = NEVER
                sys.settrace(None)
            reply = ["ok", microseconds_since(start), answer(value)]
            if counter:
                event(counter.events())
        except BaseException as error:
            reply = self.describe(error, microseconds_since(start))
            take_apart(error)
        finally:
            if echo and not getattr(sys.stdout, "closed", True):
                sys.stdout.flush()
            self.audible, self.deadline = False, NEVER
        return "\t".join(map(one_line, self.why_stopped() or reply))

    def why_stopped(self) -> list[object] | None:
        if not self.stopped:
            return None
        why, what, lines = self.stopped
        if why == "endless":
            return ["cut"]
        return ["unable", lines[-1], what, why]

    def lines_of(self, error: BaseException) -> list[int]:
        """Returns the solution's lines that it came through."""
        return [line for frame, line in traceback.walk_tb(error.__traceback__)
                if frame.f_code.co_filename == self.name]

    def describe(self, error: BaseException, took: int) -> list[object]:
        if isinstance(error, Cut):
            return ["cut"]
        line = (self.lines_of(error) or [0])[-1]
        if needs_a_newer_python(error):
            return ["unable", line, text_of(error), "too-new"]
        return ["crash", took, type(error).__name__, line, text_of(error)]


def is_reading(error: BaseException) -> bool:
    """Reports one from the likes of Path.read_text or numpy.loadtxt."""
    frames = traceback.walk_tb(error.__traceback__)
    return any(frame.f_code.co_name.startswith(("read_", "loadtxt"))
               for frame, _ in frames)


def text_of(error: BaseException) -> str:
    kind = type(error).__name__
    return f"{kind}: {error}" if str(error) else kind


def take_apart(error: BaseException) -> None:
    """Frees a traceback link by link. Python would free it by a recursion
    as deep as the solution's, which is too much for a browser's stack."""
    links = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        links.append(link)
        link = link.tb_next
    while links:  # the innermost first, since a call holds on to its caller
        links.pop().tb_next = None


def answer(value: object) -> str:
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        if float(value).is_integer():
            return str(int(float(value)))
    return repr(value)


def main() -> None:
    requests = os.fdopen(os.dup(0))
    replies = open(os.environ["F4B_REPLIES"], "a", -1, "utf-8", "replace")
    streams = {1: os.dup(1), 2: 2}
    null = os.open(os.devnull, os.O_RDWR)
    echo = bool(os.environ.get("F4B_ECHO"))
    os.dup2(null, 0)
    os.dup2(null, 1)

    def reply(line: str) -> None:
        replies.write(line + "\n")
        replies.flush()
        os.write(streams[1], b"\0")

    # A module beside the solution may have the name of one of ours.
    ours = sys.path.pop(0)
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__file__", None) or ""
        if name != "__main__" and os.path.dirname(file) == ours:
            del sys.modules[name]
    try:
        with open("setup.json", encoding="utf-8") as setup:
            driver = Driver(setup.read(), lambda n, b: os.write(streams[n], b))
        reply(driver.start())
        for request in requests:
            reply(driver.run(request, echo, replies.write))
    except Exception as error:  # those of the solution are caught sooner
        reply("failed\t" + one_line(repr(error)))


if __name__ == "__main__":
    main()
