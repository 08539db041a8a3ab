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


class Leftover(BaseException):
    """A statement calls the solution, or takes its time."""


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

    def why_missing(self, message: str) -> str:
        return "".join(f" (its statement was left out: {why})"
                       for name, why in self.left_out.items()
                       if f"'{name}'" in message)

    def drop_leftovers(self, load: Callable[[CodeType], object]) -> None:
        """Drops each statement that calls the solution, throws or hangs."""
        needed = self.outline.reach(self.function) | {"*"}  # as in import *
        needed |= self.outline.reach(self.owner)
        while True:
            self.code: CodeType = compile(ast.Module(self.statements, []),
                                          self.name, "exec", dont_inherit=True)
            line, error = self.try_load(load)
            if error is None:
                return
            reaching = [s for s in self.statements
                        if (s.end_lineno or 0) >= line]
            culprit = ([s for s in reaching if s.lineno <= line]
                       or reaching[:1])[-1]  # or the one that it decorates
            names, why = binds(culprit), f"{type(error).__name__}: {error}"
            if isinstance(error, ModuleNotFoundError) and names & needed:
                raise Refusal("module", line, error.name)
            if self.function in names or names & needed and isinstance(
                    culprit, (ast.FunctionDef, ast.ClassDef, *IMPORTS)):
                raise Refusal("unloaded", line, why)
            self.statements.remove(culprit)
            self.left_out.update(dict.fromkeys(names, why))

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
                refuse("it calls the solution")
            if event == "line":
                at_top = code.co_name == "<module>"
                if at_top and frame.f_lineno > line:
                    line, since = frame.f_lineno, time.process_time()
                if time.process_time() > since + HANG_SECONDS:
                    refuse("it does not end")
            return watch

        sleep = time.sleep
        time.sleep = lambda _: refuse("it sleeps")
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
