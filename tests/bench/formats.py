"""CSV and JSON in, other formats out, and recipes."""
import json
import os
import subprocess

import inputs
from inputs import SHAPES
from measure import BIN, ROOT, Bench, Command, row, table


def text(bench: Bench) -> None:
    customers = inputs.customers(bench.work, 1_000_000)
    files = {"accounts.csv": customers / "accounts.csv", "200 columns": inputs.wide_csv(bench.work),
             "Quotes and line breaks": inputs.quoted_csv(bench.work)}
    out = bench.work / "out.jsonl"
    table("CSV", "Size", "`load`", "sqlite3 `.import`", "Which is", "To JSON Lines", "DuckDB", "Which is")
    for name, source in files.items():
        peer, ours = bench.race(["sqlite3", bench.database, f".import --csv '{source}' t"], bench.load(source))
        bench.expect("rejected from sluice_loads", 0)
        copy = f"COPY (FROM '{source}') TO '{out}' (FORMAT json)"
        duck, converted = bench.race([os.environ["DUCKDB"], "-c", copy],
                                     [BIN / "sluice-cli", "convert", source, out, "--force"], outputs=[out])
        row(name, f"{source.stat().st_size / 1e6:.0f} MB", ours.describe(), f"{peer.seconds:.2f} s",
            f"{peer.seconds / ours.seconds:.1f}x", converted.describe(), duck.describe(),
            f"{duck.seconds / converted.seconds:.1f}x")

    table("The same books as", "Size", "`load`", "Speed")
    books, totals = inputs.generated(bench.work, "books", SHAPES["books"])
    sources = {"XML": inputs.unzipped(books)}
    for name, ending in (("JSON", "json"), ("JSON Lines", "jsonl")):
        sources[name] = inputs.once(bench.work / f"books.{ending}", lambda path: subprocess.run(
            [BIN / "sluice-cli", "convert", books, path, "--force"], check=True, capture_output=True))
    for (name, source), timing in zip(sources.items(), bench.race(*map(bench.load, sources.values()))):
        size = source.stat().st_size / 1e6
        row(name, f"{size:.0f} MB", timing.describe(), f"{size / timing.seconds:.0f} MB/s")
    bench.expect("count(*) from books", totals["records"])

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
        row(name, bench.race([BIN / "sluice-cli", *words], runs=1, outputs=[out])[0].describe())
    releases, _ = inputs.generated(bench.work, "releases", SHAPES["releases"])
    bench.time_once(bench.load(releases))
    loaded = bench.database.rename(bench.work / "releases.sqlite")
    export: Command = [BIN / "sluice-cli", "export", "release", out, "--nest", "--from", loaded]
    row("releases, `export --nest`", bench.race(export, runs=1, outputs=[out])[0].describe())
    for path in (out, loaded):
        path.unlink()


def recipe(bench: Bench) -> None:
    table("Customer 360", "`run`", "DuckDB", "Time against that", "With keys and checks", "That again, nothing new")
    example = (ROOT / "resources/examples/customer360/recipe.yaml").read_text()
    rules = ("silver:\n  customers: {key: customer_id, columns: {email: {pattern: '.+@.+', mask: last 4}}}\n"
             "  accounts: {key: account_id, columns: {balance: {min: 0}, "
             "customer_id: {references: customers.customer_id}}}\n")
    for count in (100_000, 1_000_000):
        folder = inputs.customers(bench.work, count)
        out = folder / "customer360.ndjson"
        (folder / "recipe.yaml").write_text(example)
        run: Command = [BIN / "sluice-cli", "run", folder / "recipe.yaml", "--to", bench.database]
        duck, ours = bench.race(["env", "-C", folder, os.environ["DUCKDB"], "-f",
                                inputs.HERE / "peers/customer360.sql"], run, outputs=[out])
        with out.open() as lines:
            cents = sum(round(json.loads(line)["total_balance"] * 100) for line in lines)
        if cents != json.loads((folder / "totals.json").read_text())["balance_cents"]:
            raise SystemExit("the balances do not add up")
        (folder / "recipe.yaml").write_text(example + rules)
        ruled = bench.time_once(run)
        again = bench.time_once(run, keeps_database=True)
        out.unlink()
        row(f"{count:,} customers", ours.describe(), duck.describe(), f"{ours.seconds / duck.seconds:.2f}x",
            ruled.describe(), again.describe())
