"""Tells an error that only comes of an old Python."""

from __future__ import annotations

import re
import sys

# For each version, what an older one says of code that uses its additions.
# A syntax error is followed by its line.
ADDITIONS = {
    (3, 9): r"'type' object is not subscriptable"
            r"|'str' object has no attribute 'remove(pre|suf)fix'"
            r"|'cache' from 'functools'|'functools' has no attribute 'cache'",
    (3, 10): r"'pairwise' from 'itertools'|'itertools' has no .* 'pairwise'"
             r"|'int' object has no attribute 'bit_count'"
             r"|zip\(\) takes no keyword|for \|: '(type|types.GenericAlias)'"
             r"|\n\s*match .*:\s*$",
    (3, 12): r"'batched' from 'itertools'|'itertools' has no .* 'batched'"
             r"|\n\s*type \w+ =|\n\s*(def|class) \w+\["
             r"|f-string: unmatched|f-string expression part cannot include",
}


def needs_a_newer_python(error: BaseException) -> bool:
    text = str(error)
    if isinstance(error, SyntaxError):
        text += "\n" + (error.text or "")
    return any(sys.version_info < version and re.search(pattern, text)
               for version, pattern in ADDITIONS.items())
