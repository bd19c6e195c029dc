"""Runs clang-tidy on each batch whose sources or headers have changed since it passed."""

import re
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compilation import COMPILER, LLVM, ROOT, Passes, Unit, files_read_by, parse_arguments, run, units_of

TIDY = f"clang-tidy-{LLVM}"
CONFIG = ROOT / ".clang-tidy"

# The static analyser is slow and wrong on Qt's widget code, so it keeps to these. It follows the .cpp files that a
# batch includes only if the batch's path has the word UnifiedSource, which is why the lint preset's folder has it.
ANALYSED = (ROOT / "core", ROOT / "db")
ANALYSER = (
    "--checks=clang-analyzer-*,-clang-analyzer-optin.*",
    # Its default of 225,000 steps a function would take longer than all other checks together.
    *(f"--extra-arg={word}" for word in "-Xclang -analyzer-config -Xclang max-nodes=25000".split()),
)


def sources_in(unit: Unit) -> list[Path]:
    """Those that a batch includes. A main.cpp is a unit by itself."""
    included = re.findall(r'^#include "(.*\.cpp)"', unit.source.read_text("utf-8"), re.MULTILINE)
    return [Path(name).resolve() for name in included] or [unit.source]


def covering(folder: Path, units: Sequence[Unit], jobs: int) -> list[Unit]:
    """The units of a folder's sources. A header of the folder that none of them reads adds a unit that does."""
    chosen = [unit for unit in units if folder in sources_in(unit)[0].parents]
    if len(chosen) < len(units):
        files = files_read_by(units, jobs)
        unread = set(folder.rglob("*.h")).difference(*(files[unit.source] for unit in chosen))
        for unit in units:
            if unread & files[unit.source]:
                chosen.append(unit)
                unread -= files[unit.source]
    return chosen


def check(units: Sequence[Unit], jobs: int) -> tuple[int, list[str]]:
    """Gives the number of units that had to be checked, and the findings."""
    passes = Passes(TIDY, [Path(__file__), CONFIG])
    files = files_read_by(units, jobs)
    stamps = {unit: passes.stamp(unit, files[unit.source]) for unit in units}
    due = [unit for unit in units if not stamps[unit].exists()]
    due.sort(key=lambda unit: -sum(source.stat().st_size for source in sources_in(unit)))  # No long one runs last.

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:
        prefixes = {(unit.prefix, unit.flags) for unit in due if unit.prefix}
        precompiled = {prefix: Path(scratch, f"{number}.pch") for number, prefix in enumerate(prefixes)}

        def precompile(prefix: tuple[Path, tuple[str, ...]]) -> str | None:
            header, flags = prefix
            return run([COMPILER, *flags, "-w", "-xc++-header", header, "-o", precompiled[prefix]])

        def tidy(unit: Unit) -> str | None:
            options = ANALYSER if any(folder in sources_in(unit)[0].parents for folder in ANALYSED) else ()
            prefix = ["-include-pch", str(precompiled[unit.prefix, unit.flags])] if unit.prefix else []
            command = [TIDY, "--quiet", f"--config-file={CONFIG}", *options]
            finding = run([*command, unit.source, "--", *unit.flags, *prefix])
            if finding is None:
                stamps[unit].touch()
            return finding

        findings = list(filter(None, pool.map(precompile, prefixes))) or list(filter(None, pool.map(tidy, due)))
    return len(due), findings


def main() -> int:
    arguments = parse_arguments(__doc__)
    units = covering(arguments.folder, units_of(arguments.build), arguments.jobs)
    checked, findings = check(units, arguments.jobs)
    print(*findings, f"clang-tidy: {checked} of {len(units)} batches had changed, {len(findings)} failed.", sep="\n")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
