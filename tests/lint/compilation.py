"""What the lint preset's batches are, what they read, and which checks have passed on them."""

import argparse
import hashlib
import json
import os
import shlex
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

LLVM = 22
COMPILER = f"clang++-{LLVM}"
ROOT = Path(__file__).resolve().parents[2]
FOLDERS = tuple(ROOT / name for name in ("core", "db", "preview", "app", "tests"))
KINDS = ("*.cpp", "*.h")


@dataclass(frozen=True)
class Unit:
    """One run of the compiler."""

    source: Path
    # Without the compiler, the source, the output, and the use of a precompiled header.
    flags: tuple[str, ...]
    # Other libraries' headers, which are put in front of the source.
    prefix: Path | None = None


def parse_arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--build", type=Path, required=True, help="the folder of the lint preset")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--shipped", action="store_true", help="of includes: leave the tests out")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT, help="check only what is below it")
    arguments = parser.parse_args()
    arguments.folder = (ROOT / arguments.folder).resolve()
    if arguments.folder != ROOT and not any(map(arguments.folder.is_relative_to, FOLDERS)):
        parser.error(f"{arguments.folder} is not a folder of the sources. Name one such as core/model.")
    if not any(any(arguments.folder.rglob(kind)) for kind in KINDS):
        parser.error(f"{arguments.folder} holds no C++ file. Name a folder such as core/model.")
    return arguments


def units_of(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text("utf-8")):
        source = Path(entry["file"])
        if source.name.startswith(("cmake_pch.", "qrc_")) or build in source.parents and "Unity" not in source.parts:
            continue
        words = shlex.split(entry["command"])
        flags = [word for word in words if word.startswith(("-D", "-I", "-std=", "-fPI", "-W"))]
        flags += [f"-isystem{folder}" for word, folder in zip(words, words[1:]) if word == "-isystem"]
        prefix = next((Path(word) for word in words if word.endswith("cmake_pch.hxx")), None)
        units.append(Unit(source, tuple(flags), prefix))
    return units


def run(command: Iterable[str | Path]) -> str | None:
    """Gives what the command printed if it failed."""
    result = subprocess.run(list(command), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return None if result.returncode == 0 else result.stdout or f"{result.args[0]} ended with {result.returncode}"


def files_read_by(units: Sequence[Unit], jobs: int) -> dict[Path, frozenset[Path]]:
    """For each unit's source: itself, and every header that it reaches. Ends the program if one is missing."""
    with tempfile.NamedTemporaryFile("w", suffix=".json") as database:
        commands = []
        for unit in units:
            prefix = ["-include", str(unit.prefix)] if unit.prefix else []
            words = [COMPILER, *unit.flags, *prefix, "-w", "-xc++", "-c", str(unit.source)]
            commands.append({"directory": "/", "file": str(unit.source), "arguments": words})
        json.dump(commands, database)
        database.flush()
        scan = [f"clang-scan-deps-{LLVM}", "-format=experimental-full", "-j", str(jobs), "-compilation-database"]
        result = subprocess.run([*scan, database.name], capture_output=True, text=True)
    if result.returncode != 0:
        raise SystemExit(result.stderr)
    scanned = [command for unit in json.loads(result.stdout)["translation-units"] for command in unit["commands"]]
    return {Path(each["input-file"]): frozenset(map(real_path, each["file-deps"])) for each in scanned}


@cache
def real_path(name: str) -> Path:
    return Path(name).resolve()


class Passes:
    """Remembers each check that passed by a hash of all that it read, so that it need not run again.

    The checkout's own place is left out of the hash: a fresh clone is spared what has passed in another.
    """

    def __init__(self, tool: str, rules: Iterable[Path]) -> None:
        self._folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hordesmith" / "lint"
        self._folder.mkdir(parents=True, exist_ok=True)
        self._hashes: dict[Path, str] = {}
        version = subprocess.run([tool, "--version"], check=True, capture_output=True, text=True).stdout
        self._common = [tool, version, *map(self._hash_of, [Path(__file__), *rules])]

    def stamp(self, unit: Unit, files: Iterable[Path]) -> Path:
        """A file that exists if the unit has passed with these contents."""
        facts = [*self._common, str(unit.source), *unit.flags, *sorted(map(self._hash_of, files))]
        return self._folder / self._hash("\n".join(facts).encode())

    def _hash_of(self, file: Path) -> str:
        if file not in self._hashes:
            self._hashes[file] = self._hash(bytes(file) + b"\0" + file.read_bytes())
        return self._hashes[file]

    @staticmethod
    def _hash(content: bytes) -> str:
        return hashlib.sha256(content.replace(bytes(ROOT), b"")).hexdigest()
