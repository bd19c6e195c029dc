"""Brings hordesmith_ko.ts up to date with the sources, or with --check says what it lacks.

lupdate reads Qt's tr() by itself. The text of the layers without Qt (see core/data/words.h), the tables' help and the
sample's names are collected here and handed to it under the context Words.
"""

import argparse
import csv
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
TOKEN = re.compile(rf"""//.*|R"\((?s:.*?)\)"|(?:{LITERAL}\s*)+|'(?:[^'\\]|\\.)'|\w+|\S""")


def text_of(literals: str) -> str:
    return "".join(json.loads(part) for part in re.findall(LITERAL, literals))


def closing_bracket(tokens: list[str], opening: int) -> int:
    depth = 0
    for at in range(opening, len(tokens)):
        depth += {"(": 1, ")": -1}.get(tokens[at], 0)
        if depth == 0:
            return at
    raise ValueError("A bracket is not closed.")


def said_in(source: Path) -> Iterator[str]:
    tokens = [token for token in TOKEN.findall(source.read_text("utf-8")) if not token.startswith("//")]
    for at, name in enumerate(tokens):
        if name in ("say", "sayLater") and tokens[at + 1] == "(" and tokens[at + 2].startswith('"'):
            yield text_of(tokens[at + 2])
        elif name == "counted" and tokens[at + 1] == "(":
            noun = tokens[closing_bracket(tokens, at + 1) - 1]
            if noun.startswith('"'):
                yield f"%1 {text_of(noun)}s"


def words(cli: str) -> Iterator[tuple[str, str]]:
    """Each text, with where it is from."""
    for folder in ("core", "db", "preview", "app/services", "app/player", "app/workbench"):
        for source in sorted((ROOT / folder).rglob("*.[ch]*")):
            yield from ((text, source.name) for text in said_in(source))
    schema = json.loads(subprocess.run([cli, "schema", "--json"], check=True, capture_output=True).stdout)
    for table in [*schema["tables"], {"name": "Setting", "help": "", "columns": schema["settings"]}]:
        yield table["help"], table["name"]
        for column in table["columns"]:
            for field in ("help", "unit", "emptyMeans"):
                yield column.get(field, ""), f"{table['name']}.{column['name']}: {field}"
    for file in sorted([*ROOT.glob("resources/sample/*.csv"), *ROOT.glob("resources/stand_ins/*.csv")]):
        for row in csv.DictReader(file.read_text("utf-8-sig").splitlines()):
            yield from ((row.get(prose) or "", f"{file.stem}.{prose}") for prose in ("Name", "Desc", "Text", "Line"))


def update(catalogue: Path, cli: str, lupdate: str, scratch: Path) -> None:
    places: dict[str, str] = {}
    for text, place in words(cli):
        places.setdefault(text, place)
    marks = scratch / "words.cpp"
    marks.write_text(
        "".join(
            f'//: {place}\nQT_TRANSLATE_NOOP("Words", {json.dumps(text, ensure_ascii=False)});\n'
            for text, place in places.items()
            if re.search("[A-Za-z]", text)
        ),
        "utf-8",
    )
    folders = [ROOT / "preview", ROOT / "app/player", ROOT / "app/workbench"]
    options = "-silent -no-obsolete -locations none -target-language ko_KR -disable-heuristic sametext".split()
    subprocess.run([lupdate, *options, "-I", ROOT, *folders, marks, "-ts", catalogue], check=True)


def faults_of(catalogue: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        translation = message.find("translation")
        if translation is None or not translation.text or translation.get("type") == "unfinished":
            yield f"not translated: {source}"
        elif set(re.findall(r"%\d|{\w+}", source)) != set(re.findall(r"%\d|{\w+}", translation.text)):
            yield f"other placeholders: {source}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", required=True, help="the path of hordesmith-cli")
    parser.add_argument("--lupdate", required=True, help="the path of Qt's lupdate")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a text is not translated")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        catalogue = HERE / "hordesmith_ko.ts"
        if arguments.check:
            catalogue = Path(shutil.copy(catalogue, scratch))
        update(catalogue, arguments.cli, arguments.lupdate, Path(scratch))
        faults = list(faults_of(catalogue))
    for fault in faults:
        print(fault)
    if faults:
        print(f"{len(faults)} to do. Run ./dev translate, then edit resources/translations/hordesmith_ko.ts.")
    return 1 if faults and arguments.check else 0


if __name__ == "__main__":
    sys.exit(main())
