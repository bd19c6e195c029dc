"""Finds missing includes, which batches and precompiled headers hide.

Each source and header is compiled alone, unless it has passed as it is, and its standard names are looked up.
"""

import os
import sys
import tempfile
from collections import deque
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from compilation import COMPILER, FOLDERS, KINDS, ROOT, Passes, Unit, files_read_by, parse_arguments, run, units_of
from standard_names import includes_of, missing_headers

# A precompiled header is made when it spares the compiler this many bytes of parsing.
WORTH_PRECOMPILING = 1_000_000

# The bodies of a header's functions are checked when that header is compiled, and need not be again for its users.
PRECOMPILE = ("-xc++-header", "-fpch-instantiate-templates", "-Xclang", "-skip-function-bodies")

Reach = Mapping[Path, frozenset[Path]]


@dataclass
class Group:
    """Files that all reach the same headers by their own includes. Parsing those once for all can hide nothing."""

    # As an include names them. They come after those of the enclosing groups.
    headers: list[str]
    files: list[Path]
    subgroups: list["Group"]


class Grouping:
    """Sorts files into a tree of groups. Without it nine tenths of the time would go into the same headers."""

    def __init__(self, root: Path, reach: Reach) -> None:
        self._reach = reach
        self._bytes = {file: file.stat().st_size for file in frozenset().union(*reach.values())}
        # Only what the project names in an include is known to be fit for one.
        self._names = {
            file: {name for read in reach[file] if root in read.parents for name in includes_of(read)} for file in reach
        }

    def group(self, files: set[Path], named: frozenset[str] = frozenset()) -> Group:
        names = frozenset(set.intersection(*(self._names[file] for file in files)))
        group = Group(sorted(names - named), [], [])
        parsed = self._shared(files)
        while subset := self._best_subset(files, names, parsed):
            group.subgroups.append(self.group(subset, names))
            files = files - subset
        group.files = sorted(files)
        return group

    def _shared(self, files: set[Path] | frozenset[Path]) -> frozenset[Path]:
        return frozenset.intersection(*(self._reach[file] for file in files))

    def _best_subset(self, files: set[Path], named: frozenset[str], parsed: frozenset[Path]) -> set[Path]:
        """Of the sets of files that share one more header, the one that gains most from being a group."""
        users: dict[str, set[Path]] = {}
        for file in files:
            for name in self._names[file] - named:
                users.setdefault(name, set()).add(file)
        best: tuple[int, list[Path]] = (WORTH_PRECOMPILING, [])
        for subset in {frozenset(each) for each in users.values()}:
            spared = (len(subset) - 2) * sum(map(self._bytes.__getitem__, self._shared(subset) - parsed))
            best = max(best, (spared, sorted(subset)))
        return set(best[1])


def compile_alone(top: Group, flags: Sequence[str], jobs: int) -> dict[Path, str | None]:
    """Gives each file's errors."""
    errors: dict[Path, Future[str | None]] = {}
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:

        def precompile(headers: list[str], outer: Future[list[str]] | None) -> list[str]:
            """Gives the options that use it. If a header does not compile, its users go without, and say why."""
            options = outer.result() if outer else []
            with tempfile.NamedTemporaryFile("w", dir=scratch, suffix=".h", delete=False) as text:
                text.writelines(f"#include <{header}>\n" for header in headers)
            output = text.name + ".pch"
            failed = run([COMPILER, *flags, *options, *PRECOMPILE, text.name, "-o", output])
            return options if failed else ["-include-pch", output]

        def compile_file(file: Path, prefix: Future[list[str]]) -> str | None:
            return run([COMPILER, *flags, *prefix.result(), "-fsyntax-only", "-xc++", "-include", file, os.devnull])

        # Tasks start in the order of submission, so whatever a task waits for has already started.
        queue = deque([(top, pool.submit(precompile, top.headers, None))])
        while queue:
            group, prefix = queue.popleft()
            queue.extend((inner, pool.submit(precompile, inner.headers, prefix)) for inner in group.subgroups)
            errors.update((file, pool.submit(compile_file, file, prefix)) for file in group.files)
    return {file: error.result() for file, error in errors.items()}


def check(root: Path, files: Sequence[Path], flags: tuple[str, ...], jobs: int) -> tuple[int, list[str]]:
    """Gives the number of files that had to be compiled, and the findings."""
    reach = files_read_by([Unit(file, flags) for file in files], jobs)
    findings = [
        finding
        for file in files
        for finding in missing_headers(file, (read for read in reach[file] if root in read.parents))
    ]
    passes = Passes(COMPILER, [Path(__file__)])
    stamps = {file: passes.stamp(Unit(file, flags), reach[file]) for file in files}
    due = {file: reach[file] for file in files if not stamps[file].exists()}
    for file, error in (compile_alone(Grouping(root, due).group(set(due)), flags, jobs) if due else {}).items():
        if error:
            findings.append(f"{file} does not compile alone:\n{error}")
        else:
            stamps[file].touch()
    return len(due), findings


def main() -> int:
    arguments = parse_arguments(__doc__)
    files = sorted(file for top in FOLDERS for kind in KINDS for file in top.rglob(kind))
    files = [file for file in files if arguments.folder in file.parents]
    files = [file for file in files if not (arguments.shipped and ROOT / "tests" in file.parents)]
    # One set for all, so that targets can share a precompiled header. The build checks what each target may use.
    flags = {flag for unit in units_of(arguments.build) for flag in unit.flags if flag.startswith(("-D", "-I", "-i"))}
    checked, findings = check(ROOT, files, (*sorted(flags), "-std=c++20", "-fPIC", "-w"), arguments.jobs)
    print(*findings, f"Includes: {checked} of {len(files)} files had changed, {len(findings)} findings.", sep="\n")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
