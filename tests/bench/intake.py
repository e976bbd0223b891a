"""Uploads, chunk files and the watched folder."""
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import inputs
from inputs import SHAPES
from measure import BIN, Bench, row, table, typical


def post_one_record(url: str, number: int) -> None:
    body = ('--part\r\nContent-Disposition: form-data; name="file"; filename="a.xml"\r\n\r\n'
            f'<catalog><book id="{number}"><title>A</title></book></catalog>\r\n--part--\r\n')
    with closing(HTTPConnection(url.split("/")[2])) as connection:
        connection.request("POST", "/dhw", body, {"Content-Type": "multipart/form-data; boundary=part"})
        if (status := connection.getresponse().status) != 201:
            raise SystemExit(f"upload {number} got {status}")


def http(bench: Bench) -> None:
    table("Over HTTP", "Time", "Which is", "Peak memory")
    books, totals = inputs.generated(bench.work, "books", SHAPES["books"])
    direct, posted = map(typical, zip(*((bench.time_once(bench.load(books)), bench.posted(books))
                                        for _ in range(bench.runs))))
    bench.expect("count(*) from book", totals["records"])
    row("books, 500 MB, posted with curl", f"{posted.seconds:.2f} s",
        f"{posted.seconds / direct.seconds:.2f}x the command line", f"{posted.megabytes:.0f} MB")

    with bench.serving() as (url, peak), ThreadPoolExecutor(50) as clients:
        start = time.perf_counter()
        for first, last in ((0, 2000), (2000, 10_000)):
            list(clients.map(lambda number: post_one_record(url, number), range(first, last)))
            seconds = time.perf_counter() - start
            row(f"{last:,} small uploads, from 50 clients", f"{seconds:.0f} s", f"{last / seconds:.0f} a second",
                f"{peak():.1f} MB")
    bench.expect("count(distinct id) from book", 10_000)


def folder(bench: Bench) -> None:
    table("Chunk files", "Bare loop", "`split`", "Against the loop", "`watch`", "`watch`, with no manifest")
    for count in (100_000, 1_000_000):
        source = inputs.catalog(bench.work, count)
        with tempfile.TemporaryDirectory(dir=bench.work) as scratch:
            # Nothing is deleted in between: ext4 is slow to reuse the inodes that it has just freed.
            bare, chunks = Path(scratch, "bare"), Path(scratch, "chunks")
            bare.mkdir()
            loop = bench.time_once([BIN.parent / "tests/bare_files", bare, str(count)])
            split = bench.time_once([BIN / "sluice-cli", "split", source, "--into", chunks])
            listed = bench.watched(chunks)
            bench.expect("count(distinct id) from book", count)
            (processed,) = Path(scratch, "processed").iterdir()
            next(processed.glob(".sluice-*.manifest")).unlink()
            loose = bench.watched(processed.rename(Path(scratch, "loose")))
            bench.expect("count(distinct id) from book", count)
        row(f"{count:,}", f"{loop.seconds:.1f} s", split.describe(), f"{split.seconds / loop.seconds:.2f}x",
            listed.describe(), loose.describe())
