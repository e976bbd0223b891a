"""Times Sluice beside its peers, checks the totals of what it loaded, and prints Markdown tables.

Each figure is the median of whole processes that write a new SQLite file. The rivals take turns, run by run.
"""
import argparse
from pathlib import Path

import everywhere
import formats
import intake
import loading
import warehouse
from measure import ROOT, Bench

USUAL = [loading.shapes, loading.real, loading.memory, loading.cases, loading.window, intake.http, intake.folder,
         formats.text, formats.recipe, warehouse.postgres, warehouse.transfer, everywhere.interfaces,
         everywhere.features]
PARTS = {part.__name__: part for part in [*USUAL, loading.huge]}


def main() -> None:
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part; can be repeated")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--work", type=Path, default=ROOT / "build/bench", help="for inputs and output: needs 16 GB")
    parser.add_argument("--samples", type=Path, help="a folder with the real files that inputs.py names")
    args = parser.parse_args()
    bench = Bench(args)
    for part in [PARTS[name] for name in args.only] if args.only else USUAL:
        part(bench)
    bench.database.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
