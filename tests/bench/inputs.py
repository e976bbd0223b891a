"""Makes the benchmark's inputs, once, in its work folder."""
import csv
import gzip
import json
import random
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
SHAPES = {"books": 500, "posts": 200, "releases": 200}
TOTALS = {
    "books": {"records": "count(*) from book", "price_cents": "sum(cast(round(price * 100) as integer)) from book",
              "title_chars": "sum(length(title)) from book"},
    "posts": {"records": "count(*) from posts_row", "score": "sum(score) from posts_row",
              "body_chars": "sum(length(body)) from posts_row", "licences": "count(content_license) from posts_row"},
    "releases": {"records": "count(*) from release", "artists": "count(*) from release_artist",
                 "tracks": "count(*) from release_track", "track_seconds": "sum(seconds) from release_track"},
}

# File, the first tag of the stretch that is repeated, and the tag after it.
REAL_SAMPLES = [
    ("discogs-masters.xml.gz", b"<master ", b"</masters>"),
    ("osm-karlsruhe.osm", b"<node ", b"</osm>"),
    ("pubmed.xml", b"<PubmedArticle>", b"</PubmedArticleSet>"),
    ("track.gpx", b"<trkpt ", b"</trkseg>"),
    ("sec-13f-infotable.xml", b"<ns1:infoTable>", b"</ns1:informationTable>"),
    ("cbr-rates-windows-1251.xml", b"<Valute ", b"</ValCurs>"),
    ("dblp.xml", b"<article ", b"</dblp>"),
]

DAMAGES: list[Callable[[bytes], bytes]] = [
    lambda book: book.replace(b"<title>", b"<title>R & D "),
    lambda book: book.replace(b"</genre>", b"</genr>"),
    lambda book: book.replace(b"<title>", b"<title>caf\xe9 "),
    lambda book: book.replace(b"</book>", b""),
    lambda book: book.replace(b"<book ", b'<book id="x" '),
]


def once(path: Path, make: Callable[[Path], object]) -> Path:
    if not path.exists():
        unfinished = path.with_name("unfinished-" + path.name)
        make(unfinished)
        unfinished.rename(path)
    return path


def generated(work: Path, shape: str, megabytes: int) -> tuple[Path, dict[str, int]]:
    path = work / f"{shape}-{megabytes}.zip"
    totals = Path(f"{path}.json")
    if not totals.exists():
        subprocess.run([sys.executable, str(HERE / "make_data.py"), shape, str(megabytes), str(path)], check=True)
    return path, json.loads(totals.read_text())


def grown(work: Path, sample: Path, first: bytes, after: bytes, size: int = 120_000_000) -> Path:
    def make(path: Path) -> None:
        data = gzip.decompress(sample.read_bytes()) if sample.suffix == ".gz" else sample.read_bytes()
        start, end = data.index(first), data.rindex(after)
        path.write_bytes(data[:start] + data[start:end] * (size // (end - start) + 1) + data[end:])
        for dtd in sample.parent.glob("*.dtd"):
            (work / dtd.name).write_bytes(dtd.read_bytes())

    return once(work / f"{sample.name.split('.')[0]}.xml", make)


def damaged(work: Path, books: Path) -> Path:
    """The same catalog with one book in a hundred broken, in five ways."""
    def make(path: Path) -> None:
        rng = random.Random(1)
        with zipfile.ZipFile(books) as source:
            head, *records = source.read("books.xml").split(b"<book ")
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive, archive.open("books.xml", "w") as out:
            out.write(head)
            for number, record in enumerate(records):
                book = b"<book " + record
                out.write(rng.choice(DAMAGES)(book) if number % 100 == 50 else book)

    return once(work / f"damaged-{books.name}", make)


def readings(work: Path, count: int) -> Path:
    """Tiny records, for a table with very many rows."""
    def make(path: Path) -> None:
        rng = random.Random(1)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            with archive.open("readings.xml", "w", force_zip64=True) as out:
                out.write(b"<readings>\n")
                for _ in range(count // 10_000):
                    out.write("".join(f'<reading meter="m{rng.getrandbits(14)}" kwh="{rng.getrandbits(20) / 100}"/>\n'
                                      for _ in range(10_000)).encode())
                out.write(b"</readings>\n")

    return once(work / f"readings-{count}.zip", make)


def book(number: int) -> str:
    return (f'<book id="bk{number}">\n'
            f"  <author>Author {number % 977}</author>\n  <title>Title {number * 7919}</title>\n"
            f"  <genre>Travel</genre>\n  <price>{number % 90}.95</price>\n"
            f"  <publish_date>2020-01-{number % 28 + 1:02}</publish_date>\n"
            f"  <description>The story of book {number}, told at no great length.</description>\n</book>\n")


def small_documents(work: Path, count: int) -> Path:
    def make(path: Path) -> None:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for number in range(count):
                archive.writestr(f"books/bk{number}.xml", '<?xml version="1.0" encoding="UTF-8"?>\n' + book(number))

    return once(work / f"documents-{count}.zip", make)


def catalog(work: Path, count: int) -> Path:
    return once(work / f"catalog-{count}.xml",
                lambda path: path.write_text(f"<catalog>\n{''.join(map(book, range(count)))}</catalog>\n"))


def unzipped(archive: Path) -> Path:
    def make(path: Path) -> None:
        with zipfile.ZipFile(archive) as source, source.open(source.namelist()[0]) as text, path.open("wb") as out:
            shutil.copyfileobj(text, out)

    return once(archive.with_suffix(".xml"), make)


def customers(work: Path, count: int) -> Path:
    return once(work / f"customers-{count}", lambda path: subprocess.run(
        [sys.executable, str(HERE / "make_customers.py"), str(count), str(path)], check=True, capture_output=True))


def csv_file(path: Path, header: list[str], count: int, make_row: Callable[[random.Random], list[object]]) -> Path:
    def make(unfinished: Path) -> None:
        rng = random.Random(1)
        with unfinished.open("w", newline="") as out:
            writer = csv.writer(out)
            writer.writerow(header)
            writer.writerows(make_row(rng) for _ in range(count))

    return once(path, make)


def wide_csv(work: Path) -> Path:
    def make_row(rng: random.Random) -> list[object]:
        return [cell for _ in range(50) for cell in (rng.getrandbits(16), rng.getrandbits(14) / 100,
                                                     f"k{rng.getrandbits(10)}", "")]

    return csv_file(work / "wide.csv", [f"c{number}" for number in range(200)], 150_000, make_row)


def quoted_csv(work: Path) -> Path:
    def make_row(rng: random.Random) -> list[object]:
        number = rng.getrandbits(24)
        return [number, f'Smith, "Al" {number % 977}', f"{number % 500} High Street,\nTown {number % 89}",
                f'He said "no. {number}", and then "yes", twice.']

    return csv_file(work / "quoted.csv", ["id", "name", "address", "note"], 1_200_000, make_row)
