"""Finds names of the standard library whose header a file does not include.

Compiling does not show this. Each library's headers include one another in their own way, so a file that builds here
by luck fails with MinGW or MSVC. An include counts if it is in the file or in a header of the project that it reaches.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

TABLE = Path(__file__).with_suffix(".txt")
# Comments and literals are matched so that a name inside one is passed over.
USE = re.compile(r"""//.*|R"\((?s:.*?)\)"|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\]|\\.)'|\bstd::((?:ranges::|pmr::)?\w+)""")


@cache
def headers_by_name() -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for header, names in re.findall(r"^(\w+): (.*)", TABLE.read_text("utf-8"), re.MULTILINE):
        for name in names.split():
            table.setdefault(name, []).append(header)
    return table


@cache
def includes_of(file: Path) -> frozenset[str]:
    return frozenset(re.findall(r'^#include [<"](.*?)[>"]', file.read_text("utf-8"), re.MULTILINE))


def missing_headers(file: Path, reached: Iterable[Path]) -> Iterator[str]:
    """`reached` is the file and the project's headers that it reads."""
    included = {"any"}.union(*map(includes_of, reached))
    text = file.read_text("utf-8")
    for use in USE.finditer(text):
        headers = headers_by_name().get(use[1], [])
        if use[1] and included.isdisjoint(headers):
            line = text.count("\n", 0, use.start()) + 1
            fix = "needs #include " + " or ".join(f"<{header}>" for header in headers)
            yield f"{file}:{line}: error: std::{use[1]} {fix if headers else f'is not in {TABLE.name} yet. Add it'}."
            included.update(headers[:1])  # One finding for each header.
