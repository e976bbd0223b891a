"""Documents that are unlike the peers' three: each stresses another part of the pipeline."""
import json
import random
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from inputs import once

SIZE = 100_000_000
WORDS = "harbour lantern granite meadow whistle copper orchard thimble glacier saddle ember quarry".split()


def words(rng: random.Random, count: int) -> str:
    return " ".join(rng.choices(WORDS, k=count))


def wide(rng: random.Random) -> str:
    return f"<row>{''.join(f'<q{n}>{rng.getrandbits(n % 17 + 1)}</q{n}>' for n in range(400))}</row>\n"


def sparse(rng: random.Random) -> str:
    return f"<row>{''.join(f'<q{n}>{rng.getrandbits(9)}</q{n}>' for n in sorted(rng.sample(range(900), 8)))}</row>\n"


def deep(rng: random.Random) -> str:
    text = words(rng, 2)
    for level in range(24, 0, -1):
        text = f'<l{level} n="{rng.getrandbits(8)}">{text}</l{level}>'
        text *= 2 if level % 8 == 0 else 1
    return f"<row>{text}</row>\n"


def long_text(rng: random.Random) -> str:
    paragraphs = "".join(f"&lt;p&gt;{words(rng, 60)} &amp; so on.&lt;/p&gt;\n" for _ in range(rng.randrange(20, 400)))
    return f"<row><title>{words(rng, 3)}</title><body>{paragraphs}</body></row>\n"


def mixed(rng: random.Random) -> str:
    text = "".join(f"{words(rng, 9)} <em>{words(rng, 1)}</em> " for _ in range(rng.randrange(1, 9)))
    return f'<row n="{rng.getrandbits(30)}"><p>{text}.</p></row>\n'


def japanese(rng: random.Random) -> str:
    name, address = ("".join(rng.choices("山川田中東京都港区本町通りのビル店", k=count)) for count in (6, 24))
    return f"<row><番号>{rng.getrandbits(24)}</番号><名前>{name}</名前><住所>{address}</住所></row>\n"


def part(rng: random.Random) -> str:
    return (f'<row sku="p{rng.getrandbits(30)}"><maker>&maker;</maker><name>{words(rng, 4)}</name>'
            f"<weight>{rng.getrandbits(12) / 10}</weight><note>{words(rng, 12)}</note></row>\n")


def event(rng: random.Random) -> str:
    items = [{"name": words(rng, 2), "count": rng.getrandbits(4)} for _ in range(rng.randrange(4))]
    return json.dumps({"at": rng.getrandbits(31), "user": {"name": words(rng, 2), "new": False}, "items": items}) + "\n"


def local_row(rng: random.Random) -> str:
    day = f"{rng.randint(1, 28):02}.{rng.randint(1, 12):02}.2026"
    return f"{day};Müller {words(rng, 3)};{rng.getrandbits(9)},{rng.randrange(100):02};{words(rng, 1)}\r\n"


@dataclass
class Shape:
    record: Callable[[random.Random], str]
    head: str = "<rows>\n"
    tail: str = "</rows>\n"
    encoding: str = "utf-8"
    ending: str = "xml"
    entry_size: int = SIZE


DTD = '<!DOCTYPE rows [<!ENTITY maker "Mill &#38;#38; Sons"><!ATTLIST row sku ID #REQUIRED unit CDATA "kg">]>\n'
SHAPES = {
    "Wide: 400 fields": Shape(wide),
    "Sparse: 8 of 900 fields": Shape(sparse),
    "Deep: 24 levels": Shape(deep),
    "Long text": Shape(long_text),
    "Mixed content": Shape(mixed),
    "Tiny records": Shape(lambda rng: f"<row>{rng.getrandbits(12)}</row>"),
    "Shift JIS": Shape(japanese, '<?xml version="1.0" encoding="Shift_JIS"?>\n<rows>\n', encoding="shift_jis"),
    "UTF-16": Shape(japanese, "\ufeff<rows>\n", encoding="utf-16-le"),
    "DTD with defaults": Shape(part, DTD + "<rows>\n"),
    "Entries of 2 kB": Shape(japanese, entry_size=2000),
    "Nested JSON Lines": Shape(event, "", "", ending="jsonl"),
    "European CSV": Shape(local_row, "Datum;Name;Betrag;Art\r\n", "", ending="csv"),
}


def zipped(work: Path, name: str) -> tuple[Path, int]:
    """SIZE bytes of this shape, and the number of its records."""
    shape = SHAPES[name]

    def make(path: Path) -> None:
        rng = random.Random(name)
        # Drawn from a pool, since Python is slow. It is far larger than the window of Deflate.
        pool: list[bytes] = []
        while sum(map(len, pool)) < 3_000_000:
            pool += [shape.record(rng).encode(shape.encoding) for _ in range(max(20, len(pool)))]
        per_entry = shape.entry_size * len(pool) // sum(map(len, pool))
        entries = SIZE // shape.entry_size
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for number in range(entries):
                text = [shape.head.encode(shape.encoding), *rng.choices(pool, k=per_entry),
                        shape.tail.encode(shape.encoding)]
                archive.writestr(f"rows{number}.{shape.ending}", b"".join(text))
            archive.comment = str(entries * per_entry).encode()

    source = once(work / f"odd-{name.split(':')[0].lower().replace(' ', '-')}.zip", make)
    with zipfile.ZipFile(source) as archive:
        return source, int(archive.comment)
