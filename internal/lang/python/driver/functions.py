"""Parses a Python solution, and lists its functions for f4b to choose from."""

from __future__ import annotations

import ast
import json
from types import CodeType
from typing import Any, Iterator

from newer import needs_a_newer_python

PUZZLE_PARAMETERS = 3
IMPORTS = (ast.Import, ast.ImportFrom)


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
    return statements


def refusal_of(error: SyntaxError | ValueError) -> Refusal:
    line = getattr(error, "lineno", 0) or 0
    text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    if needs_a_newer_python(error):
        return Refusal("unloaded", line, text, "too-new")
    return Refusal("syntax", line, text)


def binds(statement: ast.stmt) -> set[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return {statement.name}
    if isinstance(statement, IMPORTS):
        return {(a.asname or a.name).split(".")[0] for a in statement.names}
    return {node.id for node in ast.walk(statement)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def mentions(statement: ast.stmt) -> set[str]:
    """Returns the globals and attributes that it names, but no local."""
    codes = [compile(ast.Module([statement], []), "", "exec",
                     dont_inherit=True)]
    for code in codes:  # it grows by the functions within
        codes += [c for c in code.co_consts if isinstance(c, CodeType)]
    return {name for code in codes for name in code.co_names}


def functions_in(body: list[ast.stmt]) -> Iterator[ast.FunctionDef]:
    for f in body:
        if isinstance(f, ast.FunctionDef) and not f.name.startswith("__"):
            yield f


def takes_a_board(f: ast.FunctionDef) -> bool:
    names = [a.arg for a in f.args.args if a.arg != "self"]
    required = len(names) - len(f.args.defaults)
    return required <= PUZZLE_PARAMETERS <= len(names)


class Outline:
    """The names that a file defines, and what each of them uses."""

    def __init__(self, statements: list[ast.stmt]):
        self.uses: dict[str, set[str]] = {}
        self.functions = list(functions_in(statements))
        for statement in statements:
            self.add(binds(statement), statement)
            if isinstance(statement, ast.ClassDef):
                for method in functions_in(statement.body):
                    self.add({method.name}, method)
                    self.functions.append(method)

    def add(self, names: set[str], definition: ast.stmt) -> None:
        mentioned = mentions(definition)
        for name in names:
            self.uses.setdefault(name, set()).update(mentioned)


def main() -> None:
    """Writes functions.json, whose type is in python.go."""
    found: dict[str, object]
    try:
        with open("setup.json", encoding="utf-8") as setup:
            outline = Outline(parse(json.load(setup)))
        found = {
            "defined": list(outline.uses),
            "fitting": [f.name for f in outline.functions if takes_a_board(f)],
            "uses": {name: list(used) for name, used in outline.uses.items()},
        }
    except SyntaxError as error:  # as for a return outside any function
        found = {"refusal": refusal_of(error).greeting()}
    except Refusal as refusal:
        found = {"refusal": refusal.greeting()}
    with open("functions.json", "w", encoding="utf-8") as out:
        json.dump(found, out)


if __name__ == "__main__":
    main()
