"""Lets a changed copy of a solution compute and read, and nothing else.

Its twin for JavaScript is guard.cjs.
"""

from __future__ import annotations

import builtins
import os
import sys
from types import BuiltinFunctionType
from typing import Any, Callable, NoReturn

# What the user's code may import. Some of these can reach a file, but only
# through Python's own code, which announces that as an event.
MODULES = set("""
    __future__ abc array ast bisect builtins cmath collections contextlib copy
    dataclasses datetime decimal difflib doctest enum fractions functools gc
    heapq inspect io itertools json logging math numbers numpy operator os
    pathlib pprint queue random re statistics string struct sys textwrap
    threading time timeit traceback types typing unicodedata unittest warnings
    weakref
    _bootlocale _io _strptime copyreg encodings locale
""".split())  # the last line is what Python imports in the user's name

# The events that change nothing outside the process. See sys.audit.
EVENTS = set("""
    import exec compile marshal.load marshal.loads marshal.dumps
    pickle.find_class array.__new__ code.__new__ function.__new__
    object.__getattr__ object.__setattr__ object.__delattr__
    builtins.id builtins.input builtins.input/result time.sleep
    sys._getframe sys._getframemodulename sys.settrace sys.excepthook
    sys.unraisablehook _thread.start_new_thread _thread.start_joinable_thread
    os.listdir os.scandir os.walk os.chdir os.putenv os.unsetenv glob.glob
    glob.glob/2 pathlib.Path.glob
    ctypes.dlopen ctypes.dlsym os.add_dll_directory
""".split())  # the last line is for numpy, as it loads

# Not every function of os is an event, so it keeps only these.
OF_OS = set("""
    access chdir close cpu_count fspath fstat get_terminal_size getcwd getpid
    getuid isatty listdir lstat open putenv read readlink register_at_fork
    scandir stat strerror times uname unsetenv urandom write
""".split())

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
REAL_IMPORT = builtins.__import__


class Guard:
    def __init__(self, home: str, refuse: Callable[[str], NoReturn]):
        self.home, self.refuse = home, refuse

    def start(self) -> None:
        builtins.__import__ = self.checked_import
        if sys.platform == "emscripten":
            # A browser has no files or processes to reach, and its Python
            # serves the next check too, while a hook can never be removed.
            return
        sys.addaudithook(self.hear)
        for name, function in list(vars(os).items()):
            if isinstance(function, BuiltinFunctionType) and name not in OF_OS:
                setattr(os, name, self.refusing("os." + name))

    def refusing(self, what: str) -> Callable[..., NoReturn]:
        return lambda *args, **options: self.refuse(what)

    def hear(self, event: str, args: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = args
            is_open_already = isinstance(path, int)
            if flags & WRITING and not is_open_already and path != os.devnull:
                self.refuse("open")
        elif event not in EVENTS:
            self.refuse(event)

    def checked_import(self, name: str, globals: Any = None,
                       locals: Any = None, fromlist: Any = (),
                       level: int = 0) -> Any:
        importer = (globals or {}).get("__file__") or ""
        package = name.partition(".")[0]
        is_by_the_user = os.path.dirname(importer) == self.home and not level
        if is_by_the_user and not self.allows(package):
            self.refuse(package)
        return REAL_IMPORT(name, globals, locals, fromlist, level)

    def allows(self, package: str) -> bool:
        own = os.path.join(self.home, package)
        is_own = os.path.isfile(own + ".py") or os.path.isdir(own)
        return package in MODULES or is_own


def remove_guard() -> None:
    """Undoes the guard of an earlier check in a browser."""
    builtins.__import__ = REAL_IMPORT
