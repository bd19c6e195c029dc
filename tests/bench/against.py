"""Times whole bot runs and a great crowd with this tree's hordesmith-cli and with another commit's, turn by turn.

Both play the other commit's sample, so that a change to the sample does not count as speed.
"""

import argparse
import json
import resource
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The player cannot walk, so the crowd stays packed round it, under four weapons that knock back and kill nothing.
CROWD = {
    "Stage": "StageId,DurationSec\n1,86400\n",
    "Monster": "MonsterId,Hp,Radius,MoveSpeed\nImp,1000000000,0.4,2\n",
    "Doll": "DollId,MoveSpeed,CanRoll,Weapons\nHero,0,false,Sword|Wand|Lantern|Spirits\n",
    "StageMonster": "StageId,MonsterId,SpawnStartSec,WaveIntervalSec,WaveSizeStart,WaveSizeGrowth,WaveSizeMax,"
                    "TotalBudget,MaxAliveCap\n1,Imp,0,1,10000,0,10000,10000,10000\n",
}


@dataclass
class Case:
    name: str
    project: str
    options: str
    # How many times as fast as commit abf1445 it must be.
    target: float
    # The options of a shorter play, whose time does not count. It takes the program's start out too.
    settling: str


CASES = [
    Case("Sample stage 1, 200 runs", "sample", "--stage 1 --runs 200", 2, "--stage 1 --runs 1 --max-sec 1"),
    Case("Sample stage 9, 3 runs", "sample", "--stage 9 --runs 3", 2, "--stage 9 --runs 1 --max-sec 1"),
    Case("10,000 that cannot be killed", "crowd", "--stage 1 --invulnerable --max-sec 120", 1.5,
         settling="--stage 1 --invulnerable --max-sec 20"),
]


def run(*command: str | Path, cwd: Path = ROOT) -> bytes:
    done = subprocess.run(command, cwd=cwd, capture_output=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{(done.stdout + done.stderr).decode()}")
    return done.stdout


def program_of(other: str, scratch: Path) -> Path:
    """The hordesmith-cli of a build folder, or else of a commit, which is built first."""
    if not (built := Path(other)).is_dir():
        print(f"Building {other}, which takes some minutes.", flush=True)
        run("git", "archive", "--prefix=source/", "--output", scratch / "source.tar", other)
        run("tar", "xf", "source.tar", cwd=scratch)
        run("cmake", "--preset", "default", cwd=scratch / "source")
        run("cmake", "--build", built := scratch / "source/build", "--target", "hordesmith-cli")
    if not (program := built.resolve() / "bin/hordesmith-cli").is_file():
        raise SystemExit(f"There is no {program}. Name a commit, or a folder in which that has been built.")
    return program


def make_projects(program: Path, folder: Path) -> None:
    (folder / "tables").mkdir(parents=True)
    for table, text in CROWD.items():
        (folder / f"tables/{table}.csv").write_text(text)
    run(program, "import", "crowd.horde", "tables", cwd=folder)
    run(program, "new", "sample.horde", "--sample", cwd=folder)


def play(program: Path, project: Path, options: str) -> tuple[float, float, str]:
    """Seconds of processor time, with the program's start and its worker; seconds of game time; and the digest."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = json.loads(run(program, "simulate", project, *options.split(), "--jobs", "1", "--json"))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, result["simulatedSec"], result["digest"]


def time_tick(program: Path, folder: Path, case: Case) -> tuple[float, str]:
    """Microseconds, and the digest."""
    project = folder / f"{case.project}.horde"
    early_sec, early_game_sec, _ = play(program, project, case.settling)
    sec, game_sec, digest = play(program, project, case.options)
    return (sec - early_sec) * 1e6 / ((game_sec - early_game_sec) * 60), digest


def compare(case: Case, sides: Sequence[tuple[Path, Path]], rounds: int) -> str:
    pairs = [[time_tick(program, folder, case) for program, folder in sides] for _ in range(rounds)]
    ratios = [theirs[0] / ours[0] for theirs, ours in pairs]
    ratio = statistics.median(ratios)
    times = "".join(f"{statistics.median(pair[side][0] for pair in pairs):9.2f}" for side in (0, 1))
    return (f"{case.name:30}{times}{ratio:7.2f} ({min(ratios):.2f} to {max(ratios):.2f})   at least {case.target:3.1f}"
            f"   {'met' if ratio >= case.target else 'MISSED'}"
            f"{'' if pairs[0][0][1] == pairs[0][1][1] else '   The two play differently.'}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench --against", description=__doc__)
    parser.add_argument("other", help="a commit, or a build folder with bin/hordesmith-cli")
    parser.add_argument("--ours", default=str(ROOT / "build"), help="this tree's build folder")
    parser.add_argument("--rounds", type=int, default=5, help="how often each side plays each case")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1.")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        theirs, ours = program_of(arguments.other, scratch), program_of(arguments.ours, scratch)
        make_projects(theirs, scratch / "theirs")
        shutil.copytree(scratch / "theirs", scratch / "ours")  # A newer program may upgrade what it opens.
        print(f"{'µs a tick':30}{'Theirs':>9}{'Ours':>9}  Ratio")
        for case in CASES:
            print(compare(case, [(theirs, scratch / "theirs"), (ours, scratch / "ours")], arguments.rounds), flush=True)


if __name__ == "__main__":
    main()
