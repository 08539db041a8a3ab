"""Loads a Python solution without the statements that must not run."""

from __future__ import annotations

import ast
import sys
import time
import traceback
from types import CodeType, FrameType
from typing import Any, Callable

from functions import IMPORTS, Outline, Refusal, binds, parse

HANG_SECONDS = 1
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, *IMPORTS)


class Leftover(BaseException):
    """A statement calls the solution, or takes its time. The argument is
    the key of the phrase that says which."""


def ask_before_each_pass(statement: ast.stmt) -> None:
    for loop in ast.walk(statement):
        if isinstance(loop, ast.While):
            call = ast.Call(ast.Name("__in_time__", ast.Load()), [], [])
            test = ast.BoolOp(ast.And(), [call, loop.test])
            loop.test = ast.fix_missing_locations(
                ast.copy_location(test, loop.test))


class Loader:
    def __init__(self, setup: dict[str, Any],
                 load: Callable[[CodeType], dict[str, Any]]):
        self.name: str = setup["name"]
        self.statements = parse(setup)
        self.written = list(self.statements)  # with the leftovers
        self.left_out: dict[str, str] = {}
        self.outline = Outline(self.statements)
        self.function: str = setup["function"]
        self.owner = self.outline.owners.get(self.function, "")  # its class
        for statement in self.statements:
            ask_before_each_pass(statement)
        self.drop_leftovers(load)

    def find(self, names: dict[str, Any]) -> Any:
        if self.function not in names and self.owner:
            return getattr(names[self.owner](), self.function)
        return names[self.function]

    def compile_alike(self, setup: dict[str, Any]) -> CodeType:
        """Compiles an edited copy, without the same statements. No edit adds
        or removes one at the top level."""
        pairs = zip(self.written, parse(setup, is_a_copy=True))
        return self.compile([edited for written, edited in pairs
                             if written in self.statements])

    def compile(self, statements: list[ast.stmt]) -> CodeType:
        code: CodeType = compile(ast.Module(statements, []), self.name,
                                 "exec", dont_inherit=True)
        return code

    def why_missing(self, error: NameError) -> str:
        """Returns why a name's statement was left out, if it was."""
        return next((why for name, why in self.left_out.items()
                     if f"'{name}'" in str(error)), "")

    def drop_leftovers(self, load: Callable[[CodeType], object]) -> None:
        """Drops each statement that calls the solution, throws or hangs."""
        needed = self.outline.reach(self.function) | {"*"}  # as in import *
        needed |= self.outline.reach(self.owner)
        while True:
            self.code: CodeType = self.compile(self.statements)
            line, error = self.try_load(load)
            if error is None:
                return
            culprit = self.statement_at(line)
            names, why = binds(culprit), str(error)
            if not isinstance(error, Leftover):
                why = f"{type(error).__name__}: {why}"
            is_needed = bool(names & needed)
            if is_needed and isinstance(error, ModuleNotFoundError):
                raise Refusal("module", line, error.name)
            defines = isinstance(culprit, DEFINITIONS)
            if self.function in names or is_needed and defines:
                raise Refusal("unloaded", line, why)
            self.statements.remove(culprit)
            self.left_out.update(dict.fromkeys(names, why))

    def statement_at(self, line: int) -> ast.stmt:
        """A decorator's line is that of the statement after it."""
        reaching = [s for s in self.statements if (s.end_lineno or 0) >= line]
        holding = [s for s in reaching if s.lineno <= line]
        return holding[-1] if holding else reaching[0]

    def try_load(self, load: Callable[[CodeType], object]
                 ) -> tuple[int, BaseException | None]:
        line, since = 0, time.process_time()
        refused: list[tuple[int, BaseException]] = []

        def refuse(why: object) -> None:
            refused.append((line, Leftover(why)))  # in case it is caught
            raise refused[0][1]

        def watch(frame: FrameType, event: str, _: object) -> Any:
            nonlocal line, since
            code = frame.f_code
            if code.co_filename != self.name:
                return None
            if event == "call" and code.co_name == self.function:
                refuse("!calls-solution")
            if event == "line":
                at_top = code.co_name == "<module>"
                if at_top and frame.f_lineno > line:
                    line, since = frame.f_lineno, time.process_time()
                if time.process_time() > since + HANG_SECONDS:
                    refuse("!does-not-end")
            return watch

        sleep = time.sleep
        time.sleep = lambda _: refuse("!sleeps")
        sys.settrace(watch)
        try:
            load(self.code)
        except BaseException as error:
            frames = traceback.walk_tb(error.__traceback__)
            at = [n for f, n in frames if f.f_code.co_filename == self.name]
            refused.append((at[0] if at else line, error))
        finally:
            sys.settrace(None)
            time.sleep = sleep
        return refused[0] if refused else (0, None)
