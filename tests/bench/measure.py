"""Runs and times whole processes, and prints Markdown tables."""
import argparse
import os
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import inputs

ROOT = inputs.HERE.parent.parent
BIN = ROOT / "build/release/bin"
Command = Sequence[str | Path]


@dataclass
class Timing:
    seconds: float
    megabytes: float
    processor_seconds: float = 0

    def describe(self) -> str:
        return f"{self.seconds:.{2 if self.seconds < 10 else 1}f} s, {self.megabytes:.0f} MB"


def typical(timings: Sequence[Timing]) -> Timing:
    return Timing(statistics.median(t.seconds for t in timings), max(t.megabytes for t in timings),
                  statistics.median(t.processor_seconds for t in timings))


def table(*headings: str) -> None:
    print(f"\n| {' | '.join(headings)} |\n|{' --- |' * len(headings)}")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def peak_of(process: int) -> float:
    return int(Path(f"/proc/{process}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def walk(folder: Path) -> Iterator[Path]:
    with suppress(FileNotFoundError), os.scandir(folder) as members:
        for member in members:
            yield from walk(Path(member)) if member.is_dir() else [Path(member)]


class Bench:
    def __init__(self, args: argparse.Namespace) -> None:
        self.work: Path = args.work.resolve()
        self.runs: int = args.runs
        self.samples: Path | None = args.samples
        self.database = self.work / "out.sqlite"
        self.work.mkdir(parents=True, exist_ok=True)

    def load(self, source: Path) -> Command:
        return [BIN / "sluice-cli", "load", source, "--to", self.database]

    def demo(self, size: str) -> Path:
        return inputs.once(self.work / f"demo-{size}.zip", lambda path: subprocess.run(
            [BIN / "sluice-cli", "demo", path, "--size", size, "--force"], check=True, capture_output=True))

    def time_once(self, command: Command, outputs: Sequence[Path] = (), keeps_database: bool = False) -> Timing:
        for path in outputs if keeps_database else (self.database, *outputs):
            path.unlink(missing_ok=True)
        os.sync()
        peak = self.work / "peak"
        start = time.perf_counter()
        done = subprocess.run(["time", "-f", "%U %S %M", "-o", peak, *command], capture_output=True)
        seconds = time.perf_counter() - start
        if done.returncode not in (0, 3):
            raise SystemExit(f"{command} failed: {done.stderr.decode(errors='replace')[-2000:]}")
        user, system, kibibytes = map(float, peak.read_text().split()[-3:])
        return Timing(seconds, kibibytes * 1024 / 1e6, user + system)

    def race(self, *commands: Command, runs: int = 0, outputs: Sequence[Path] = ()) -> list[Timing]:
        """Leaves the database of the last command."""
        rounds = [[self.time_once(command, outputs) for command in commands] for _ in range(runs or self.runs)]
        return [typical(timings) for timings in zip(*rounds)]

    def expect(self, query: str, wanted: int) -> None:
        with closing(sqlite3.connect(self.database)) as database:
            (got,) = database.execute(f"select {query}").fetchone()
        if got != wanted:
            raise SystemExit(f"select {query} gives {got}, not {wanted}")

    @contextmanager
    def serving(self) -> Iterator[tuple[str, Callable[[], float]]]:
        """Gives the address of a new server's upload, and a way to ask for its peak memory."""
        self.database.unlink(missing_ok=True)
        os.sync()
        with tempfile.TemporaryDirectory(dir=self.work) as folder, open(f"{folder}/log", "w") as log:
            command: Command = [BIN / "sluice-cli", "serve", "--port", "0", "--workdir", folder, "--to", self.database]
            with subprocess.Popen(command, stderr=log) as server:
                try:
                    while "/dhw" not in (said := Path(log.name).read_text()) and server.poll() is None:
                        time.sleep(0.01)
                    yield said.split()[-1], lambda: peak_of(server.pid)
                finally:
                    server.terminate()

    def posted(self, source: Path) -> Timing:
        with self.serving() as (url, peak):
            start = time.perf_counter()
            subprocess.run(["curl", "-fs", "--noproxy", "*", "-F", f"file=@{source}", url], check=True,
                           capture_output=True)
            return Timing(time.perf_counter() - start, peak())

    def watched(self, folder: Path) -> Timing:
        """From the watcher's start until no file is left in the folder or in its hands."""
        self.database.unlink(missing_ok=True)
        os.sync()
        start = time.perf_counter()
        command: Command = [BIN / "sluice-cli", "watch", folder, "--workdir", folder.parent, "--to", self.database]
        with subprocess.Popen(command, stderr=subprocess.PIPE) as watcher:
            assert watcher.stderr
            for line in watcher.stderr:
                if b" loaded, " in line and not any(path.suffix != ".lock" for path in walk(folder)):
                    break
            timing = Timing(time.perf_counter() - start, peak_of(watcher.pid))
            watcher.terminate()
        return timing

    def in_window(self, source: Path) -> Command:
        return [BIN / "sluice", source, "--load", "--exit", "--to", self.database]
