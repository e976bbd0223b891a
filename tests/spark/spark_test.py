import json
import os
import signal
import socket
import subprocess
import tempfile
import time
import unittest
import zipfile
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
SLUICE = ROOT / "build/release/bin/sluice-cli"
SERVER = os.environ.get("SLUICE_TEST_POSTGRES", "")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return int(taken.getsockname()[1])


def query(sql: str) -> str:
    return subprocess.run(["psql", SERVER, "-Atc", sql], capture_output=True, text=True).stdout.strip()


def write_archive(path: Path, first: int, entries: int, each: int) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for start in range(first, first + entries * each, each):
            books = "".join(f'<book id="{n}"><title>Title {n}</title><from_{start}>x</from_{start}></book>\n'
                            for n in range(start, start + each))
            archive.writestr(f"{start}.xml", f"<catalog>{books}</catalog>")


def loaders_of(worker: int) -> list[int]:
    found = subprocess.run(["pgrep", "-s", str(worker), "-x", "sluice-cli"], capture_output=True, text=True)
    return [int(word) for word in found.stdout.split()]


class SparkTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        os.environ.update(SPARK_LOCAL_IP="127.0.0.1", SPARK_LOCAL_DIRS=str(self.folder))
        port = free_port()
        self.master = f"spark://127.0.0.1:{port}"
        self.start("master.Master", "--port", str(port))
        self.workers = [self.start("worker.Worker", "-c", "1", "-m", "1g", "-d", str(self.folder / name), self.master)
                        for name in ("a", "b")]

    def start(self, role: str, *words: str) -> int:
        process = subprocess.Popen(
            ["spark-class", f"org.apache.spark.deploy.{role}", "--host", "127.0.0.1", "--webui-port", "0", *words],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True)
        self.addCleanup(process.wait)
        self.addCleanup(subprocess.call, ["pkill", "-KILL", "-s", str(process.pid)])
        return process.pid

    def submit(self, schema: str, *words: str | Path) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            ["spark-submit", "--master", self.master, "--conf", "spark.ui.enabled=false",
             "--conf", "spark.scheduler.minRegisteredResourcesRatio=1", "--conf", "spark.cores.max=2",
             ROOT / "installer/spark_load.py", "--sluice", SLUICE, "--to", f"{SERVER}?schema={schema}", *words],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)

    def test_each_record_arrives_once_though_a_worker_dies(self) -> None:
        archive = self.folder / "books.zip"
        write_archive(archive, 0, 8, 250_000)
        driver = self.submit("killed", archive, "--parts", "4", "--", "--commit-every", "2MB")
        deadline = time.monotonic() + 300
        victims: list[int] = []
        while not victims:
            self.assertTrue(driver.poll() is None and time.monotonic() < deadline, "no load was caught midway")
            if query("SELECT count(*) FROM killed.sluice_loads WHERE status = 'running' AND loaded > 0") == "2":
                victims = loaders_of(self.workers[0])
        for victim in victims:
            with suppress(ProcessLookupError):
                os.kill(victim, signal.SIGSTOP)
        subprocess.run(["pkill", "-KILL", "-s", str(self.workers[0])], check=True)

        report = json.loads(driver.communicate(timeout=300)[0])
        self.assertEqual((driver.returncode, report["status"], report["loaded"]), (0, "done", 2_000_000))
        self.assertTrue(any(load["resumed"] for load in report["loads"]))
        self.assertEqual(query("SELECT count(*), count(DISTINCT id), count(from_0), count(from_1750000) "
                               "FROM killed.book"), "2000000|2000000|250000|250000")

    def test_a_bad_archive_fails_alone(self) -> None:
        files = [self.folder / f"{number}.zip" for number in range(3)]
        for number, path in enumerate(files):
            write_archive(path, number * 100, 2, 50)
        files[1].write_bytes(files[1].read_bytes()[:40])
        driver = self.submit("bad", *files)
        report = json.loads(driver.communicate(timeout=300)[0])
        self.assertEqual((driver.returncode, report["status"], report["loaded"]), (1, "failed", 200))
        self.assertIn("1.zip", report["error"]["file"])
        self.assertEqual([table["rows"] for table in report["tables"] if table["name"] == "book"], [200])
        self.assertEqual(query("SELECT count(*) FROM bad.book"), "200")


if __name__ == "__main__":
    unittest.main()
