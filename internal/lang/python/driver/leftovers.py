"""Finds a Python solution's function, and the statements that must not run."""

from __future__ import annotations

import ast
import sys
import time
import traceback
from types import CodeType, FrameType
from typing import Any, Callable

HANG_SECONDS = 1
IMPORTS = (ast.Import, ast.ImportFrom)


class Refusal(Exception):
    """The file cannot be run. The arguments are the driver's reply."""


class Leftover(BaseException):
    """A statement calls the solution, or takes its time."""


def parse(setup: dict[str, Any]) -> list[ast.stmt]:
    """Leaves out the cells that do not parse, but for the solution's own."""
    lines, starts = setup["source"].split("\n"), setup["starts"]
    parts = ["\n" * (start - 1) + "\n".join(lines[start - 1:end - 1]) + "\n"
             for start, end in zip(starts, starts[1:] + [len(lines) + 1])]
    wanted = "def " + (setup["function"] or "solution")
    main = [part for part in parts if wanted in part][-1:] or parts[-1:]
    statements: list[ast.stmt] = []
    for part in parts:
        try:
            compile(part, setup["name"], "exec", dont_inherit=True)
            statements += ast.parse(part).body
        except (SyntaxError, ValueError) as error:
            if part in main:
                text = getattr(error, "msg", error)
                raise Refusal("syntax", getattr(error, "lineno", 0) or 0,
                              f"{type(error).__name__}: {text}")
    return statements


def binds(statement: ast.stmt) -> set[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return {statement.name}
    if isinstance(statement, IMPORTS):
        return {(a.asname or a.name).split(".")[0] for a in statement.names}
    return {node.id for node in ast.walk(statement)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def mentions(tree: ast.AST) -> set[str]:
    return {node.id if isinstance(node, ast.Name) else node.attr
            for node in ast.walk(tree)
            if isinstance(node, (ast.Name, ast.Attribute))}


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
        self.owners: dict[str, str] = {}  # of methods
        self.uses: dict[str, set[str]] = {}
        self.function = self.choose(setup["function"])
        for statement in self.statements:
            ask_before_each_pass(statement)
        self.drop_leftovers(load)

    def reach(self, name: str) -> set[str]:
        reached, waiting = set(), [name]
        while waiting:
            name = waiting.pop()
            if name not in reached:
                reached.add(name)
                waiting += self.uses.get(name, ())
        return reached

    def choose(self, wanted: str) -> str:
        fitting = set()
        for statement in self.statements:
            for name in binds(statement):
                self.uses.setdefault(name, set()).update(mentions(statement))
            owner = getattr(statement, "name", "")
            methods = statement.body if isinstance(
                statement, ast.ClassDef) else []
            for f in [statement, *methods]:
                if not isinstance(f, ast.FunctionDef) or f.name[:2] == "__":
                    continue
                if f is not statement:
                    self.owners[f.name] = owner
                    self.uses.setdefault(f.name, set()).update(mentions(f))
                names = [a.arg for a in f.args.args if a.arg != "self"]
                if len(names) - len(f.args.defaults) <= 3 <= len(names):
                    fitting.add(f.name)
        if (wanted or "solution") in self.uses:
            return wanted or "solution"
        outermost = [f for f in fitting if not any(
            f in self.reach(g) and g not in self.reach(f) for g in fitting)]
        if wanted or len(outermost) != 1:
            raise Refusal("unchosen", *outermost)
        return outermost[0]

    def find(self, names: dict[str, Any]) -> Any:
        if self.function not in names and self.function in self.owners:
            owner = names[self.owners[self.function]]
            return getattr(owner(), self.function)
        return names[self.function]

    def why_missing(self, message: str) -> str:
        return "".join(f" (its statement was left out: {why})"
                       for name, why in self.left_out.items()
                       if f"'{name}'" in message)

    def drop_leftovers(self, load: Callable[[CodeType], object]) -> None:
        """Drops each statement that calls the solution, throws or hangs."""
        needed = self.reach(self.function) | {"*"}
        needed |= self.reach(self.owners.get(self.function, ""))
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
