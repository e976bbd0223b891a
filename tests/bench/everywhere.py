"""Every interface and every feature, once each, on a small input and on odd shapes."""
import json
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import inputs
import odd_shapes
from measure import BIN, Bench, Command, Timing, row, table


def sources(bench: Bench) -> Iterator[tuple[str, Path, int]]:
    yield "12 records", inputs.catalog(bench.work, 12), 12
    for name in odd_shapes.SHAPES:
        yield name, *odd_shapes.zipped(bench.work, name)


def interfaces(bench: Bench) -> None:
    table("Loading", "Command line", "Window", "HTTP", "Folder", "Recipe", "Memory: command line", "Window")
    for name, source, count in sources(bench):
        with tempfile.TemporaryDirectory(dir=bench.work) as scratch:
            inbox, recipe = Path(scratch, "inbox"), Path(scratch, "recipe.yaml")
            inbox.mkdir()
            os.link(source, inbox / source.name)
            recipe.write_text(json.dumps({"sources": [str(source)]}))
            ways: list[Callable[[], Timing]] = [
                lambda: bench.time_once(bench.load(source)), lambda: bench.time_once(bench.in_window(source)),
                lambda: bench.posted(source), lambda: bench.watched(inbox),
                lambda: bench.time_once([BIN / "sluice-cli", "run", recipe, "--to", bench.database])]
            timings = []
            for way in ways:
                timings.append(way())
                bench.expect("loaded from sluice_loads", count)
        row(name, *(f"{t.seconds:.2f} s" for t in timings), *(f"{t.megabytes:.0f} MB" for t in timings[:2]))


def features(bench: Bench) -> None:
    table("Afterwards", "`inspect`", "`convert`", "`split`", "`export`", "`--nest`", "`profile`", "`sql`", "`raw`",
          "`report`", "`remove`", "Peak memory")
    out, chunks = bench.work / "out.jsonl", bench.work / "chunks"
    for name, source, count in sources(bench):
        bench.time_once(bench.load(source))
        with closing(sqlite3.connect(bench.database)) as database:
            (records,) = database.execute("select name from sluice_tables where role = 'record'").fetchone()
            (last,) = database.execute(f'select max(_id) from "bronze_{records}"').fetchone()
        loaded: Command = ["--from", bench.database]
        is_xml = name not in odd_shapes.SHAPES or odd_shapes.SHAPES[name].ending == "xml"
        commands: list[Command] = [
            ["inspect", source], ["convert", source, out],
            ["split", source, "--into", chunks, "--per-file", str(count // 100 + 1)] if is_xml else [],
            ["export", records, out, "--format", "csv", *loaded],
            ["export", records, out, "--format", "xml", "--nest", *loaded], ["profile", records, *loaded],
            ["sql", f'select count(*), sum(_id) from "{records}"', *loaded], ["raw", records, str(last), *loaded],
            ["report", "1", *loaded], ["remove", "1", *loaded]]
        timings = [bench.time_once([BIN / "sluice-cli", *words], [out], keeps_database=True) if words else None
                   for words in commands]
        shutil.rmtree(chunks, ignore_errors=True)
        row(name, *(f"{t.seconds:.2f} s" if t else "" for t in timings),
            f"{max(t.megabytes for t in timings if t):.0f} MB")
