"""Times Sluice beside its peers, checks the totals of what it loaded, and prints Markdown tables.

Each figure is the median of whole processes that write a new SQLite file. The rivals take turns, run by run.
"""
import argparse
import json
import os
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

import inputs

ROOT = inputs.HERE.parent.parent
BIN = ROOT / "build/release/bin"
SERVER = os.environ.get("SLUICE_TEST_POSTGRES", "")
SHAPES = {"books": 500, "posts": 200, "releases": 200}
TOTALS = {
    "books": {"records": "count(*) from book", "price_cents": "sum(cast(round(price * 100) as integer)) from book",
              "title_chars": "sum(length(title)) from book"},
    "posts": {"records": "count(*) from posts_row", "score": "sum(score) from posts_row",
              "body_chars": "sum(length(body)) from posts_row", "licences": "count(content_license) from posts_row"},
    "releases": {"records": "count(*) from release", "artists": "count(*) from release_artist",
                 "tracks": "count(*) from release_track", "track_seconds": "sum(seconds) from release_track"},
}
WINDOW_TIMES = {
    "first_paint": "First paint, from the start of the process", "preview": "Preview", "load": "Load",
    "reconcile": "Counting the rows afterwards", "load_stall": "Longest stall, during both",
    "open": "Opening the table", "page": "Slowest of 40 jumps", "last_raw": "Raw XML of the last row",
    "profile": "Profile of a column", "filter": "A filter, to its last row", "sort": "A sort",
    "sorted_page": "Slowest of 40 jumps, sorted", "browse_stall": "Longest stall, while browsing",
    "page_during_load": "Slowest of 40 jumps, while another load runs",
}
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


def psql(sql: str) -> str:
    return subprocess.run(["psql", SERVER, "-qAtc", sql], check=True, capture_output=True, text=True).stdout.strip()


def server_seconds() -> float:
    """The processor time of all the server's processes, those that have ended too."""
    master = Path(psql("SHOW data_directory"), "postmaster.pid").read_text().split()[0]
    ticks = 0
    for process in [master, *Path(f"/proc/{master}/task/{master}/children").read_text().split()]:
        with suppress(OSError):
            ticks += sum(map(int, Path(f"/proc/{process}/stat").read_text().rsplit(")")[-1].split()[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def table(*headings: str) -> None:
    print(f"\n| {' | '.join(headings)} |\n|{' --- |' * len(headings)}")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def duration(milliseconds: float) -> str:
    return f"{milliseconds:.0f} ms" if milliseconds < 1000 else f"{milliseconds / 1000:.1f} s"


def peak_of(process: int) -> float:
    return int(Path(f"/proc/{process}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def walk(folder: Path) -> Iterator[Path]:
    with suppress(FileNotFoundError), os.scandir(folder) as members:
        for member in members:
            yield from walk(Path(member)) if member.is_dir() else [Path(member)]


def post_one_record(url: str, number: int) -> None:
    body = ('--part\r\nContent-Disposition: form-data; name="file"; filename="a.xml"\r\n\r\n'
            f'<catalog><book id="{number}"><title>A</title></book></catalog>\r\n--part--\r\n')
    with closing(HTTPConnection(url.split("/")[2])) as connection:
        connection.request("POST", "/dhw", body, {"Content-Type": "multipart/form-data; boundary=part"})
        if (status := connection.getresponse().status) != 201:
            raise SystemExit(f"upload {number} got {status}")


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

    def shapes(self) -> None:
        table("ZIP", "Sluice", "quick-xml", "Woodstox", "lxml", "Sluice against quick-xml", "Peak memory")
        for shape, megabytes in SHAPES.items():
            source, totals = inputs.generated(self.work, shape, megabytes)
            fastest, *others = ([str(inputs.HERE / "peers/run"), peer, shape, str(source), str(self.database)]
                                for peer in ("quick-xml", "woodstox", "lxml"))
            slow = self.race(*others, runs=1)
            peer, ours = self.race(fastest, self.load(source))
            for name, query in TOTALS[shape].items():
                self.expect(query, totals[name])
            row(f"{shape}, {megabytes} MB", *(f"{t.seconds:.2f} s" for t in (ours, peer, *slow)),
                f"{peer.seconds / ours.seconds:.1f}x", f"{ours.megabytes:.0f} MB")

    def real(self) -> None:
        if not self.samples:
            return
        table("Real shape, 120 MB of XML", "Sluice loads", "xmllint reads", "Peak memory")
        for name, first, after in inputs.REAL_SAMPLES:
            source = inputs.grown(self.work, self.samples / name, first, after)
            dtd = ["--loaddtd", "--nonet"] if source.with_suffix(".dtd").exists() else []
            peer, ours = self.race(["xmllint", "--stream", "--noout", *dtd, source], self.load(source))
            self.expect("rejected from sluice_loads", 0)
            row(source.stem, f"{ours.seconds:.2f} s", f"{peer.seconds:.2f} s", f"{ours.megabytes:.0f} MB")

    def memory(self) -> None:
        table("Demo catalog", "Time", "Peak memory")
        for size in ("50MB", "500MB", "5GB"):
            (ours,) = self.race(self.load(self.demo(size)), runs=1)
            row(size, f"{ours.seconds:.2f} s", f"{ours.megabytes:.1f} MB")

    def window(self) -> None:
        readings = inputs.readings(self.work, 20_000_000)
        cases = {"Demo, 50 MB": (self.demo("50MB"), "price", ">99"), "Demo, 5 GB": (self.demo("5GB"), "price", ">99"),
                 "20 million readings": (readings, "meter", "m123")}
        results = []
        for source, column, text in cases.values():
            self.database.unlink(missing_ok=True)
            os.sync()
            second = self.demo("5GB") if source == readings else readings
            done = subprocess.run([BIN.parent / "tests/window_bench", source, self.database, column, text, second],
                                  env=os.environ | {"STARTED_NS": str(time.monotonic_ns())}, check=True,
                                  stdout=subprocess.PIPE)
            results.append(json.loads(done.stdout))
        table("The window", *cases)
        row("Rows in the table", *(f"{result['rows']:,}" for result in results))
        for key, title in WINDOW_TIMES.items():
            row(title, *(duration(result[key]) for result in results))
        for key, title in (("load_peak", "Peak memory, through the load"), ("peak", "Peak memory, through all that")):
            row(title, *(f"{result[key] / 1e6:.0f} MB" for result in results))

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

    def http(self) -> None:
        table("Over HTTP", "Time", "Which is", "Peak memory")
        books, totals = inputs.generated(self.work, "books", SHAPES["books"])
        direct, posted = [], []
        for _ in range(self.runs):
            direct.append(self.time_once(self.load(books)).seconds)
            with self.serving() as (url, peak):
                start = time.perf_counter()
                subprocess.run(["curl", "-fs", "--noproxy", "*", "-F", f"file=@{books}", url], check=True,
                               capture_output=True)
                posted.append(Timing(time.perf_counter() - start, peak()))
            self.expect("count(*) from book", totals["records"])
        seconds = statistics.median(timing.seconds for timing in posted)
        row("books, 500 MB, posted with curl", f"{seconds:.2f} s",
            f"{seconds / statistics.median(direct):.2f}x the command line",
            f"{max(timing.megabytes for timing in posted):.0f} MB")

        with self.serving() as (url, peak), ThreadPoolExecutor(50) as clients:
            start = time.perf_counter()
            for first, last in ((0, 2000), (2000, 10_000)):
                list(clients.map(lambda number: post_one_record(url, number), range(first, last)))
                seconds = time.perf_counter() - start
                row(f"{last:,} small uploads, from 50 clients", f"{seconds:.0f} s", f"{last / seconds:.0f} a second",
                    f"{peak():.1f} MB")
        self.expect("count(distinct id) from book", 10_000)

    def split(self, source: Path, folder: Path) -> Command:
        return [BIN / "sluice-cli", "split", source, "--into", folder]

    def watched(self, folder: Path) -> Timing:
        """From the watcher's start until no file is left in the folder or in its hands."""
        self.database.unlink(missing_ok=True)
        os.sync()
        start = time.perf_counter()
        command: Command = [BIN / "sluice-cli", "watch", folder, "--workdir", folder.parent, "--to", self.database]
        with subprocess.Popen(command, stderr=subprocess.PIPE) as watcher:
            assert watcher.stderr
            for line in watcher.stderr:
                if b" loaded, " in line and not any(path.suffix in (".xml", ".manifest") for path in walk(folder)):
                    break
            timing = Timing(time.perf_counter() - start, peak_of(watcher.pid))
            watcher.terminate()
        return timing

    def folder(self) -> None:
        table("Chunk files", "Bare loop", "`split`", "Against the loop", "`watch`", "`watch`, with no manifest")
        for count in (100_000, 1_000_000):
            source = inputs.catalog(self.work, count)
            with tempfile.TemporaryDirectory(dir=self.work) as scratch:
                # Nothing is deleted in between: ext4 is slow to reuse the inodes that it has just freed.
                bare, chunks = Path(scratch, "bare"), Path(scratch, "chunks")
                bare.mkdir()
                loop = self.time_once([BIN.parent / "tests/bare_files", bare, str(count)])
                split = self.time_once(self.split(source, chunks))
                listed = self.watched(chunks)
                self.expect("count(distinct id) from book", count)
                (processed,) = Path(scratch, "processed").iterdir()
                next(processed.glob(".sluice-*.manifest")).unlink()
                loose = self.watched(processed.rename(Path(scratch, "loose")))
                self.expect("count(distinct id) from book", count)
            row(f"{count:,}", f"{loop.seconds:.1f} s", split.describe(), f"{split.seconds / loop.seconds:.2f}x",
                listed.describe(), loose.describe())

    def text(self) -> None:
        customers = inputs.customers(self.work, 1_000_000)
        files = {"accounts.csv": customers / "accounts.csv", "200 columns": inputs.wide_csv(self.work),
                 "Quotes and line breaks": inputs.quoted_csv(self.work)}
        out = self.work / "out.jsonl"
        table("CSV", "Size", "`load`", "sqlite3 `.import`", "Which is", "To JSON Lines", "DuckDB", "Which is")
        for name, source in files.items():
            peer, ours = self.race(["sqlite3", self.database, f".import --csv '{source}' t"], self.load(source))
            self.expect("rejected from sluice_loads", 0)
            copy = f"COPY (FROM '{source}') TO '{out}' (FORMAT json)"
            duck, converted = self.race([os.environ["DUCKDB"], "-c", copy],
                                        [BIN / "sluice-cli", "convert", source, out, "--force"], outputs=[out])
            row(name, f"{source.stat().st_size / 1e6:.0f} MB", ours.describe(), f"{peer.seconds:.2f} s",
                f"{peer.seconds / ours.seconds:.1f}x", converted.describe(), duck.describe(),
                f"{duck.seconds / converted.seconds:.1f}x")

        table("The same books as", "Size", "`load`", "Speed")
        books, totals = inputs.generated(self.work, "books", SHAPES["books"])
        sources = {"XML": inputs.unzipped(books)}
        for name, ending in (("JSON", "json"), ("JSON Lines", "jsonl")):
            sources[name] = inputs.once(self.work / f"books.{ending}", lambda path: subprocess.run(
                [BIN / "sluice-cli", "convert", books, path, "--force"], check=True, capture_output=True))
        for (name, source), timing in zip(sources.items(), self.race(*map(self.load, sources.values()))):
            size = source.stat().st_size / 1e6
            row(name, f"{size:.0f} MB", timing.describe(), f"{size / timing.seconds:.0f} MB/s")
        self.expect("count(*) from books", totals["records"])

        table("Other ways out, run once", "Time and peak memory")
        accounts: Command = ["convert", files["accounts.csv"], out]
        cases: dict[str, Command] = {
            "accounts.csv, `--where`": [*accounts, "--where", "balance > 19000"],
            "accounts.csv, `--order-by`": [*accounts, "--order-by", "balance"],
            "accounts.csv, `--group-by` of a million keys": [*accounts, "--group-by", "customer_id"],
            "accounts.csv, `--distinct`": [*accounts, "--distinct"],
            "books, XML to CSV": ["convert", books, out, "--format", "csv"],
            "customers.csv to Excel": ["convert", customers / "customers.csv", out, "--format", "xlsx"],
        }
        for name, words in cases.items():
            row(name, self.race([BIN / "sluice-cli", *words], runs=1, outputs=[out])[0].describe())
        releases, _ = inputs.generated(self.work, "releases", SHAPES["releases"])
        self.time_once(self.load(releases))
        loaded = self.database.rename(self.work / "releases.sqlite")
        export: Command = [BIN / "sluice-cli", "export", "release", out, "--nest", "--from", loaded]
        row("releases, `export --nest`", self.race(export, runs=1, outputs=[out])[0].describe())
        for path in (out, loaded):
            path.unlink()

    def on_empty_server(self, command: Command) -> tuple[Timing, Timing]:
        """Of the command, and of the server meanwhile."""
        psql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        psql("CHECKPOINT")
        before = server_seconds()
        timing = self.time_once(command)
        return timing, Timing(timing.seconds, 0, server_seconds() - before)

    def postgres(self) -> None:
        table("To PostgreSQL", "Sluice", "Woodstox and JDBC", "Which is", "Processor time a GB: loader", "Server")
        jdbc = f"jdbc:postgresql://{SERVER.split('@')[1]}?user=sluice"
        for shape, megabytes in SHAPES.items():
            source, totals = inputs.generated(self.work, shape, megabytes)
            rounds = [(self.on_empty_server([inputs.HERE / "peers/run", "woodstox", shape, source, jdbc])[0],
                       *self.on_empty_server([BIN / "sluice-cli", "load", source, "--to", SERVER]))
                      for _ in range(self.runs)]
            for name, query in TOTALS[shape].items():
                if int(psql(f"select {query}")) != totals[name]:
                    raise SystemExit(f"select {query} does not give {totals[name]}")
            peer, ours, server = map(typical, zip(*rounds))
            row(f"{shape}, {megabytes} MB", ours.describe(), f"{peer.seconds:.2f} s",
                f"{peer.seconds / ours.seconds:.1f}x",
                *(f"{t.processor_seconds * 1000 / megabytes:.1f} s" for t in (ours, server)))

    def transfer(self) -> None:
        table("Rows from PostgreSQL", "To PostgreSQL", "Two `psql` and a pipe", "Time against that", "To SQLite",
              "To JSON Lines", "From SQLite")
        columns = "id bigint PRIMARY KEY, name text, total numeric(12, 2), placed timestamp, note text"
        out = self.work / "out.jsonl"
        transfer: Command = [BIN / "sluice-cli", "transfer", "--table", "source.orders", "--from", SERVER, "--to"]
        pipe = f"""psql {SERVER} -c 'COPY source.orders TO STDOUT' |
                   psql {SERVER} -c 'CREATE TABLE orders ({columns})' -c 'COPY orders FROM STDIN'"""
        for count in (500_000, 5_000_000):
            psql(f"DROP SCHEMA IF EXISTS source CASCADE; CREATE SCHEMA source; CREATE TABLE source.orders ({columns});"
                 " INSERT INTO source.orders SELECT n, 'Customer ' || n % 9973, n % 100000 / 100.0,"
                 " timestamp '2026-01-01' + n * interval '1 second', CASE WHEN n % 3 > 0 THEN md5(n::text) END"
                 f" FROM generate_series(1, {count}) n")
            psql("VACUUM ANALYZE source.orders")
            commands: list[Command] = [["sh", "-c", pipe], [*transfer, SERVER]]
            peer, ours = map(typical, zip(*([self.on_empty_server(command)[0] for command in commands]
                                            for _ in range(self.runs))))
            if psql("SELECT count(*) FROM orders NATURAL JOIN (SELECT id, total FROM source.orders) s") != str(count):
                raise SystemExit("the transfer lost rows")
            file, local = self.race([*transfer, out], [*transfer, self.database], runs=1, outputs=[out])
            self.expect("count(*) from orders", count)
            copy = self.database.rename(self.work / "orders.sqlite")
            back, _ = self.on_empty_server([*transfer[:3], "orders", "--from", copy, "--to", SERVER])
            copy.unlink()
            row(f"{count:,}", ours.describe(), f"{peer.seconds:.2f} s", f"{ours.seconds / peer.seconds:.2f}x",
                local.describe(), file.describe(), back.describe())
        psql("DROP SCHEMA source CASCADE")

    def recipe(self) -> None:
        table("Customer 360", "`run`", "DuckDB", "Time against that", "With keys and checks", "That again, nothing new")
        example = (ROOT / "resources/examples/customer360/recipe.yaml").read_text()
        rules = ("silver:\n  customers: {key: customer_id, columns: {email: {pattern: '.+@.+', mask: last 4}}}\n"
                 "  accounts: {key: account_id, columns: {balance: {min: 0}, "
                 "customer_id: {references: customers.customer_id}}}\n")
        for count in (100_000, 1_000_000):
            folder = inputs.customers(self.work, count)
            out = folder / "customer360.ndjson"
            (folder / "recipe.yaml").write_text(example)
            run: Command = [BIN / "sluice-cli", "run", folder / "recipe.yaml", "--to", self.database]
            duck, ours = self.race(["env", "-C", folder, os.environ["DUCKDB"], "-f",
                                    inputs.HERE / "peers/customer360.sql"], run, outputs=[out])
            with out.open() as lines:
                cents = sum(round(json.loads(line)["total_balance"] * 100) for line in lines)
            if cents != json.loads((folder / "totals.json").read_text())["balance_cents"]:
                raise SystemExit("the balances do not add up")
            (folder / "recipe.yaml").write_text(example + rules)
            ruled = self.time_once(run)
            again = self.time_once(run, keeps_database=True)
            out.unlink()
            row(f"{count:,} customers", ours.describe(), duck.describe(), f"{ours.seconds / duck.seconds:.2f}x",
                ruled.describe(), again.describe())

    def cases(self) -> None:
        table("Case", "Time", "Which is", "Peak memory")
        books, totals = inputs.generated(self.work, "books", SHAPES["books"])
        window: Command = [BIN / "sluice", books, "--load", "--exit", "--to", self.database]
        clean, shown, broken = self.race(self.load(books), window, self.load(inputs.damaged(self.work, books)))
        self.expect("count from sluice_loads", totals["records"])
        self.expect("rejected from sluice_loads", totals["records"] // 100)
        for name, timing in (("books in the window, from start to exit", shown), ("books, 1% broken", broken)):
            row(name, f"{timing.seconds:.2f} s", f"{timing.seconds / clean.seconds:.2f}x the command line on books",
                f"{timing.megabytes:.0f} MB")
        (many,) = self.race(self.load(inputs.small_documents(self.work, 100_000)))
        self.expect("count(*) from book", 100_000)
        row("100,000 one-record documents in a ZIP", f"{many.seconds:.2f} s",
            f"{100_000 / many.seconds:,.0f} documents a second", f"{many.megabytes:.0f} MB")
        (tiny,) = self.race(self.load(ROOT / "resources/examples/catalog.xml"))
        row("12 records", f"{tiny.seconds * 1000:.0f} ms", "", f"{tiny.megabytes:.0f} MB")


def main() -> None:
    parts = ["shapes", "real", "memory", "cases", "window", "http", "folder", "text", "postgres", "transfer", "recipe"]
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="run just this part; can be repeated")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--work", type=Path, default=ROOT / "build/bench", help="for inputs and output: needs 16 GB")
    parser.add_argument("--samples", type=Path, help="a folder with the real files that inputs.py names")
    args = parser.parse_args()
    bench = Bench(args)
    for part in args.only or parts:
        getattr(bench, part)()
    bench.database.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
