"""The main job: XML into SQLite, on the command line and in the window."""
import json
import os
import subprocess
import time

import inputs
from inputs import SHAPES, TOTALS
from measure import BIN, ROOT, Bench, row, table

WINDOW_TIMES = {
    "first_paint": "First paint, from the start of the process", "preview": "Preview", "load": "Load",
    "reconcile": "Counting the rows afterwards", "load_stall": "Longest stall, during both",
    "open": "Opening the table", "page": "Slowest of 40 jumps", "last_raw": "Raw XML of the last row",
    "profile": "Profile of a column", "filter": "A filter, to its last row", "sort": "A sort",
    "sorted_page": "Slowest of 40 jumps, sorted", "browse_stall": "Longest stall, while browsing",
    "page_during_load": "Slowest of 40 jumps, while another load runs",
}


def duration(milliseconds: float) -> str:
    return f"{milliseconds:.0f} ms" if milliseconds < 1000 else f"{milliseconds / 1000:.1f} s"


def shapes(bench: Bench) -> None:
    table("ZIP", "Sluice", "quick-xml", "Woodstox", "lxml", "Sluice against quick-xml", "Peak memory")
    for shape, megabytes in SHAPES.items():
        source, totals = inputs.generated(bench.work, shape, megabytes)
        fastest, *others = ([str(inputs.HERE / "peers/run"), peer, shape, str(source), str(bench.database)]
                            for peer in ("quick-xml", "woodstox", "lxml"))
        slow = bench.race(*others, runs=1)
        peer, ours = bench.race(fastest, bench.load(source))
        for name, query in TOTALS[shape].items():
            bench.expect(query, totals[name])
        row(f"{shape}, {megabytes} MB", *(f"{t.seconds:.2f} s" for t in (ours, peer, *slow)),
            f"{peer.seconds / ours.seconds:.1f}x", f"{ours.megabytes:.0f} MB")


def real(bench: Bench) -> None:
    if not bench.samples:
        return
    table("Real shape, 120 MB of XML", "Sluice loads", "xmllint reads", "Peak memory")
    for name, first, after in inputs.REAL_SAMPLES:
        source = inputs.grown(bench.work, bench.samples / name, first, after)
        dtd = ["--loaddtd", "--nonet"] if source.with_suffix(".dtd").exists() else []
        peer, ours = bench.race(["xmllint", "--stream", "--noout", *dtd, source], bench.load(source))
        bench.expect("rejected from sluice_loads", 0)
        row(source.stem, f"{ours.seconds:.2f} s", f"{peer.seconds:.2f} s", f"{ours.megabytes:.0f} MB")


def memory(bench: Bench) -> None:
    table("Demo catalog", "Time", "Peak memory")
    for size in ("50MB", "500MB", "5GB"):
        (ours,) = bench.race(bench.load(bench.demo(size)), runs=1)
        row(size, f"{ours.seconds:.2f} s", f"{ours.megabytes:.1f} MB")


def huge(bench: Bench) -> None:
    table("Once", "Records", "Time", "Peak memory")
    source = bench.work / "huge.zip"
    made = subprocess.run([BIN / "sluice-cli", "demo", source, "--size", "20GB", "--force", "--json"], check=True,
                          capture_output=True)
    totals = json.loads(made.stdout)
    ours = bench.time_once(bench.load(source))
    source.unlink()
    bench.expect("count(*) from bronze_book", totals["books"])
    row("20 GB of XML", f"{totals['books']:,}", f"{ours.seconds:.0f} s", f"{ours.megabytes:.1f} MB")


def cases(bench: Bench) -> None:
    table("Case", "Time", "Which is", "Peak memory")
    books, totals = inputs.generated(bench.work, "books", SHAPES["books"])
    clean, shown, broken = bench.race(bench.load(books), bench.in_window(books),
                                      bench.load(inputs.damaged(bench.work, books)))
    bench.expect("count from sluice_loads", totals["records"])
    bench.expect("rejected from sluice_loads", totals["records"] // 100)
    for name, timing in (("books in the window, from start to exit", shown), ("books, 1% broken", broken)):
        row(name, f"{timing.seconds:.2f} s", f"{timing.seconds / clean.seconds:.2f}x the command line on books",
            f"{timing.megabytes:.0f} MB")
    (many,) = bench.race(bench.load(inputs.small_documents(bench.work, 100_000)))
    bench.expect("count(*) from book", 100_000)
    row("100,000 one-record documents in a ZIP", f"{many.seconds:.2f} s",
        f"{100_000 / many.seconds:,.0f} documents a second", f"{many.megabytes:.0f} MB")
    (tiny,) = bench.race(bench.load(ROOT / "resources/examples/catalog.xml"))
    row("12 records", f"{tiny.seconds * 1000:.0f} ms", "", f"{tiny.megabytes:.0f} MB")


def window(bench: Bench) -> None:
    readings = inputs.readings(bench.work, 20_000_000)
    cases = {"Demo, 50 MB": (bench.demo("50MB"), "price", ">99"), "Demo, 5 GB": (bench.demo("5GB"), "price", ">99"),
             "20 million readings": (readings, "meter", "m123")}
    results = []
    for source, column, text in cases.values():
        bench.database.unlink(missing_ok=True)
        os.sync()
        second = bench.demo("5GB") if source == readings else readings
        done = subprocess.run([BIN.parent / "tests/window_bench", source, bench.database, column, text, second],
                              env=os.environ | {"STARTED_NS": str(time.monotonic_ns())}, check=True,
                              stdout=subprocess.PIPE)
        results.append(json.loads(done.stdout))
    table("The window", *cases)
    row("Rows in the table", *(f"{result['rows']:,}" for result in results))
    for key, title in WINDOW_TIMES.items():
        row(title, *(duration(result[key]) for result in results))
    for key, title in (("load_peak", "Peak memory, through the load"), ("peak", "Peak memory, through all that")):
        row(title, *(f"{result[key] / 1e6:.0f} MB" for result in results))
