"""The Python driver. It runs the solution's module afresh for each board."""

from __future__ import annotations

import io
import json
import numbers
import os
import sys
import time
import traceback
from types import CodeType, ModuleType
from typing import Any, Callable

from copies import Copies, Meter
from functions import Refusal, one_line
from leftovers import Loader
from recorder import Cut, Recorder

PASSES_PER_LOOK = 200  # at the clock, which costs more than a pass
NEVER = float("inf")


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


def quiet_print(*args: Any, **options: Any) -> None:
    """Some solutions print so much that formatting it would time out."""
    if options and options.get("file") not in (None, sys.stdout, sys.stderr):
        print(*args, **options)


class Driver:
    def __init__(self, setup: str, send: Callable[[int, bytes], object]):
        self.setup = json.loads(setup)
        self.name: str = self.setup["name"]
        self.send = send
        self.audible = False
        self.deadline = NEVER
        self.is_late = False  # kept, since a solution may catch the Cut
        self.passes = 0
        self.modules = set(sys.modules)
        self.copies: Copies | None = None

    def start(self) -> str:
        sys.path.append(self.setup["home"])
        try:
            self.loader = Loader(self.setup, self.new_module)
            self.refuse_if_no_object()
        except Refusal as refusal:
            return refusal.greeting()
        fields: list[object] = ["ready", int(self.loader.seconds * 1e6)]
        for line, why in self.loader.failures():
            fields += [line, why]
        return "\t".join(map(one_line, fields))

    def refuse_if_no_object(self) -> None:
        """Sees that the class of a method can be made without arguments."""
        if not self.loader.owner:
            return
        try:
            self.loader.find(self.load(self.loader.code))
        except Exception as error:
            if not self.lines_of(error):  # or else a board will show it
                raise Refusal("no-object", self.loader.owner)

    def forward(self, number: int, data: bytes) -> None:
        if self.audible:
            self.send(number, data)

    def in_time(self) -> bool:
        """Every while loop asks. Stopping by itself saves a new start."""
        self.passes += 1
        if self.passes % PASSES_PER_LOOK == 0:
            self.stop_if_late()
        return True

    def stop_if_late(self) -> None:
        if time.process_time() > self.deadline:
            self.is_late = True
            raise Cut

    def load(self, code: CodeType, echo: bool = False) -> dict[str, Any]:
        names = self.new_module(echo)
        self.loader.load(code, names)
        return names

    def new_module(self, echo: bool = False) -> dict[str, Any]:
        if len(sys.modules) != len(self.modules):
            for name in sys.modules.keys() - self.modules:
                file = getattr(sys.modules[name], "__file__", None) or ""
                if os.path.dirname(file) == self.setup["home"]:
                    del sys.modules[name]  # its globals are the solution's too
            self.modules = set(sys.modules)
        sys.stdin = io.TextIOWrapper(io.BytesIO())
        sys.stdout, sys.stderr = (
            io.TextIOWrapper(Output(self.forward, number),  # type: ignore
                             "utf-8", "replace", write_through=True)
            for number in (1, 2))
        module = sys.modules["f4b_solution"] = ModuleType("f4b_solution")
        names = vars(module)
        names["__file__"] = os.path.join(self.setup["home"], self.name)
        names["__in_time__"] = self.in_time
        if not echo:
            names["print"] = quiet_print
        return names

    def code(self, copy: int) -> CodeType:
        if not copy:
            return self.loader.code
        self.copies = self.copies or Copies(self.loader)
        return self.copies.code(copy)

    def run(self, request: str, echo: bool,
            event: Callable[[str], object]) -> str:
        *sizes, only, copy, passes, cells = request.rstrip("\n").split(" ", 7)
        m, n, milliseconds, steps = map(int, sizes)
        board: list[Any] = [cells[r * n:(r + 1) * n] for r in range(m)]
        if cells.startswith(","):
            board = [[json.loads(cells[1:])] * n for _ in range(m)]
        start, self.is_late = time.process_time(), False
        try:
            solution = self.loader.find(self.load(self.code(int(copy)), echo))
            self.audible, start = echo, time.process_time()
            self.deadline = start + milliseconds / 1000
            if steps:
                sys.settrace(Recorder(self.name, steps, only, event).enter)
            elif int(copy):
                sys.settrace(Meter(self.name, int(passes)).enter)
            try:
                value = solution(m, n, board)
            finally:
                self.deadline = NEVER
                sys.settrace(None)
            word, fields = "ok", [answer(value)]
        except Cut as cut:
            take_apart(cut)
            return "cut"
        except BaseException as error:
            word, fields = self.describe(error)
            take_apart(error)
        finally:
            took = int((time.process_time() - start) * 1e6)
            if echo and not getattr(sys.stdout, "closed", True):
                sys.stdout.flush()
            self.audible, self.deadline = False, NEVER
        if self.is_late:
            return "cut"
        return "\t".join([word, str(took), *map(one_line, fields)])

    def lines_of(self, error: BaseException) -> list[int]:
        """Returns the solution's lines that it came through."""
        return [line for frame, line in traceback.walk_tb(error.__traceback__)
                if frame.f_code.co_filename == self.name]

    def describe(self, error: BaseException) -> tuple[str, list[str]]:
        lines = self.lines_of(error)
        kind = type(error).__name__
        text = f"{kind}: {error}" if str(error) else kind
        fields = [kind, str(lines[-1] if lines else 0), text]
        why = isinstance(error, NameError) and self.loader.why_missing(error)
        return ("left-out", [*fields, why]) if why else ("crash", fields)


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
