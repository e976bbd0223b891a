"""Spreads archives, or the entries of each, over a Spark cluster, and loads them into one PostgreSQL.

Every worker needs sluice-cli, the files at the same paths, and the password in .pgpass or PGPASSWORD.
Words after -- go to sluice-cli load. It prints one report, and exits as sluice-cli load does.
"""
import argparse
import json
import os
import subprocess
import sys
import time
from typing import Any
from urllib.parse import parse_qs, urlsplit

from pyspark import SparkConf, SparkContext, TaskContext

Report = dict[str, Any]


def load(command: list[str], attempts: int) -> Report:
    """Runs on a worker. It raises to have Spark try again, but on the last try, so that the other tasks go on."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    except OSError as error:
        done = subprocess.CompletedProcess(command, 1, "", str(error))
    try:
        report: Report = json.loads(done.stdout)
    except ValueError:
        report = {"status": "failed", "error": {"reason": done.stderr.strip() or f"exit status {done.returncode}"}}
    task = TaskContext.get()
    if done.returncode not in (0, 2, 3) and task and task.attemptNumber() + 1 < attempts:
        raise RuntimeError(f"sluice-cli ended with status {done.returncode}")  # A reason can quote a record.
    return report | {"exit_status": done.returncode}


def merge(reports: list[Report], seconds: float) -> Report:
    """The report of one sluice-cli load of all the files. Memory is that of the largest task."""
    def total(key: str) -> Any:
        return sum(report.get(key, 0) for report in reports)

    tables: dict[str, Report] = {}
    stages = dict.fromkeys(["hash", "source", "cut", "read", "write", "commit"], 0.0)
    for report in reports:
        for table in report.get("tables", []):
            merged = tables.setdefault(table["name"], table | {"rows": 0})
            merged["rows"] += table["rows"]
            merged["columns"] = list({column["name"]: column
                                      for column in merged["columns"] + table["columns"]}.values())
        for stage, spent in report.get("stage_seconds", {}).items():
            stages[stage] = stages.get(stage, 0.0) + spent
    failed = [report for report in reports if report["status"] != "done"]
    return {
        "status": "failed" if failed else "done",
        **{key: total(key) for key in ("count", "loaded", "rejected", "text_bytes")},
        "elapsed_time": f"{seconds:.1f} sec",
        "elapsed_seconds": seconds,
        "peak_memory_bytes": max(report.get("peak_memory_bytes", 0) for report in reports),
        "stage_seconds": stages,
        "notes": list(dict.fromkeys(note for report in reports for note in report.get("notes", []))),
        "tables": list(tables.values()),
        "loads": [one for report in reports for one in report.get("loads", [])],
    } | next(({"error": report["error"]} for report in failed if "error" in report), {})


def arguments() -> tuple[argparse.Namespace, list[str]]:
    words = sys.argv[1:]
    end = words.index("--") if "--" in words else len(words)
    parser = argparse.ArgumentParser(prog="spark-submit spark_load.py", description=__doc__)
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--to", required=True, metavar="URL", help="a postgresql:// address, without a password")
    parser.add_argument("--parts", type=int, default=1, metavar="N", help="tasks that share each archive's entries")
    parser.add_argument("--sluice", default="sluice-cli", metavar="PATH", help="sluice-cli on the workers")
    args = parser.parse_args(words[:end])
    url = urlsplit(args.to)
    if url.scheme not in ("postgresql", "postgres"):
        parser.error("--to takes a postgresql:// address, since several machines cannot share a SQLite file")
    if url.password is not None or any("password" in key for key in parse_qs(url.query)):
        parser.error("Spark logs its arguments, so put the password in .pgpass or PGPASSWORD on the workers")
    if args.parts < 1:
        parser.error("--parts takes 1 or more")
    return args, words[end + 1:]


def main() -> int:
    args, options = arguments()
    commands = [[args.sluice, "load", path, "--to", args.to, "--part", f"{part}/{args.parts}", "--json", *options]
                for path in dict.fromkeys(map(os.path.abspath, args.files)) for part in range(1, args.parts + 1)]
    start = time.monotonic()
    with SparkContext(conf=SparkConf().setAppName("Sluice")) as spark:
        # In local mode Spark tries each task once.
        attempts = 1 if spark.master.startswith("local") else int(spark.getConf().get("spark.task.maxFailures") or 4)
        reports = spark.parallelize(commands, len(commands)).map(lambda command: load(command, attempts)).collect()
    merged = merge(reports, time.monotonic() - start)
    print(json.dumps(merged, indent=2))
    return 1 if merged["status"] != "done" else max(int(report["exit_status"]) for report in reports)


if __name__ == "__main__":
    sys.exit(main())
