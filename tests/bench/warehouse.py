"""Loads into PostgreSQL, and transfers."""
import os
import subprocess
from contextlib import suppress
from pathlib import Path

import inputs
from inputs import SHAPES, TOTALS
from measure import BIN, Bench, Command, Timing, row, table, typical

SERVER = os.environ.get("SLUICE_TEST_POSTGRES", "")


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


def on_empty_server(bench: Bench, command: Command) -> tuple[Timing, Timing]:
    """Of the command, and of the server meanwhile."""
    psql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    psql("CHECKPOINT")
    before = server_seconds()
    timing = bench.time_once(command)
    return timing, Timing(timing.seconds, 0, server_seconds() - before)


def postgres(bench: Bench) -> None:
    table("To PostgreSQL", "Sluice", "Woodstox and JDBC", "Which is", "Processor time a GB: loader", "Server")
    jdbc = f"jdbc:postgresql://{SERVER.split('@')[1]}?user=sluice"
    for shape, megabytes in SHAPES.items():
        source, totals = inputs.generated(bench.work, shape, megabytes)
        rounds = [(on_empty_server(bench, [inputs.HERE / "peers/run", "woodstox", shape, source, jdbc])[0],
                   *on_empty_server(bench, [BIN / "sluice-cli", "load", source, "--to", SERVER]))
                  for _ in range(bench.runs)]
        for name, query in TOTALS[shape].items():
            if int(psql(f"select {query}")) != totals[name]:
                raise SystemExit(f"select {query} does not give {totals[name]}")
        peer, ours, server = map(typical, zip(*rounds))
        row(f"{shape}, {megabytes} MB", ours.describe(), f"{peer.seconds:.2f} s",
            f"{peer.seconds / ours.seconds:.1f}x",
            *(f"{t.processor_seconds * 1000 / megabytes:.1f} s" for t in (ours, server)))


def transfer(bench: Bench) -> None:
    table("Rows from PostgreSQL", "To PostgreSQL", "Two `psql` and a pipe", "Time against that", "To SQLite",
          "To JSON Lines", "From SQLite")
    columns = "id bigint PRIMARY KEY, name text, total numeric(12, 2), placed timestamp, note text"
    out = bench.work / "out.jsonl"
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
        peer, ours = map(typical, zip(*([on_empty_server(bench, command)[0] for command in commands]
                                        for _ in range(bench.runs))))
        if psql("SELECT count(*) FROM orders NATURAL JOIN (SELECT id, total FROM source.orders) s") != str(count):
            raise SystemExit("the transfer lost rows")
        file, local = bench.race([*transfer, out], [*transfer, bench.database], runs=1, outputs=[out])
        bench.expect("count(*) from orders", count)
        copy = bench.database.rename(bench.work / "orders.sqlite")
        back, _ = on_empty_server(bench, [*transfer[:3], "orders", "--from", copy, "--to", SERVER])
        copy.unlink()
        row(f"{count:,}", ours.describe(), f"{peer.seconds:.2f} s", f"{ours.seconds / peer.seconds:.2f}x",
            local.describe(), file.describe(), back.describe())
    psql("DROP SCHEMA source CASCADE")
