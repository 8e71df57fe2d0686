"""Kill a process at random moments while it records decisions, and see what the project kept.

python -m benchmarks.desk_kills [--kills 200]
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from rarefind.data.decisions import Action, Decision
from rarefind.data.log import Entry, Move
from rarefind.data.source import Source
from rarefind.project.project import Project


@dataclass
class Outcome:
    confirmed: int = 0
    in_mid_write: int = 0
    lost: int = 0
    damaged: int = 0


def planned(position: int) -> tuple[Move, list[int]]:
    """What the entry at each position holds: mostly single decisions, some bulk ones and undos."""
    if position % 7 in (4, 5):
        return Move.UNDO if position % 7 == 4 else Move.REDO, []
    return Move.DECIDE, [position] * (200 if position % 35 == 1 else 1)


def as_kept(entry: Entry) -> tuple[Move, list[int]]:
    return entry.move, [decision.start for decision in entry.decisions]


def decide_until_killed(path: Path) -> None:
    log = Project(path).log
    while True:
        move, starts = planned(log.position)
        if move is Move.DECIDE:
            log.record(Decision(Action.ACCEPT, "x", "a", start, start + 1) for start in starts)
        else:
            getattr(log, move)()
        print(log.position, flush=True)


def kill_while_deciding(path: Path, kills: int) -> Outcome:
    outcome, moments = Outcome(), random.Random(0)
    command = [sys.executable, "-m", "benchmarks.desk_kills", "--decide-in", str(path)]
    for _ in range(kills):
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[1]
        ) as child:
            assert child.stdout
            told = child.stdout.readline()
            time.sleep(moments.uniform(0, 0.04))
            child.kill()
            outcome.confirmed = int((told + child.stdout.read()).split()[-1])
        outcome.in_mid_write += path.with_name(f"{path.name}-journal").exists()
        with Project(path) as project:
            kept = list(map(as_kept, project.log.entries))
            sound = project.query("PRAGMA integrity_check") == [("ok",)]
        outcome.lost += max(0, outcome.confirmed - len(kept))
        outcome.damaged += not sound or kept != list(map(planned, range(len(kept))))
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--decide-in", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.decide_in:
        decide_until_killed(arguments.decide_in)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kills.rarefind")
        Project.create(path, Source.at(folder)).close()
        outcome = kill_while_deciding(path, arguments.kills)
    print("| Kills | In the middle of a write | Entries confirmed | Lost | Damaged projects |")
    print("|---:" * 5 + "|")
    counts = (outcome.in_mid_write, outcome.confirmed, outcome.lost, outcome.damaged)
    print("|", " | ".join(f"{count:,}" for count in (arguments.kills, *counts)), "|")


if __name__ == "__main__":
    main()
