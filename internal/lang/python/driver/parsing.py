"""Parses a Python solution, or says why it cannot be run."""

from __future__ import annotations

import ast
from typing import Any

from newer import needs_a_newer_python


def one_line(text: object) -> str:
    """Returns text that can be a field of a reply."""
    return " ".join(str(text).split("\n")).replace("\t", " ")[:300]


class Refusal(Exception):
    """The file cannot be run. The arguments are the fields of the greeting."""

    def greeting(self) -> str:
        return "\t".join(map(one_line, self.args))


def parse(setup: dict[str, Any]) -> list[ast.stmt]:
    """Leaves out the cells that are no code, as an excerpt in a post may not
    be. The solution's own has to parse."""
    lines, starts = setup["source"].split("\n"), setup["starts"]
    statements: list[ast.stmt] = []
    for start, end in zip(starts, starts[1:] + [len(lines) + 1]):
        cell = "\n" * (start - 1) + "\n".join(lines[start - 1:end - 1]) + "\n"
        try:
            tree = ast.parse(cell, setup["name"])
            if len(starts) > 1:  # some errors show only now
                compile(tree, setup["name"], "exec", dont_inherit=True)
            statements += tree.body
        except (SyntaxError, ValueError) as error:
            if start in setup["mustParse"]:
                raise refusal_of(error)
    return as_a_function(statements) if setup["isABody"] else statements


def as_a_function(body: list[ast.stmt]) -> list[ast.stmt]:
    """Makes the solution of a script. A variable that one of its functions
    calls global stays so, and "import *" has to stay outside."""
    function = ast.parse("def solution(*__given__): pass").body[0]
    assert isinstance(function, ast.FunctionDef)
    imports: list[ast.stmt] = [
        s for s in body if isinstance(s, ast.ImportFrom)]
    function.body = [s for s in body if s not in imports]
    shared = {name for node in ast.walk(function)
              if isinstance(node, ast.Global) for name in node.names}
    if shared:
        function.body.insert(0, ast.Global(sorted(shared)))
    function.end_lineno = body[-1].end_lineno
    return [*imports, ast.fix_missing_locations(function)]


def refusal_of(error: SyntaxError | ValueError) -> Refusal:
    line = getattr(error, "lineno", 0) or 0
    text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    if needs_a_newer_python(error):
        return Refusal("unloaded", line, text, "too-new")
    return Refusal("syntax", line, text)
