"""Brings the catalogues up to date with the sources, or with --check says what they lack.

lupdate collects the text of the C++ sources (see core/base/translation.h). The sample game's names are data, so they
are handed to it from here, under the context Sample. The English catalogue holds only the plural forms.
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
OPTIONS = [
    *"-silent -no-obsolete -locations none -disable-heuristic sametext -tr-function-alias".split(),
    "Q_DECLARE_TR_FUNCTIONS+=HS_TR_FUNCTIONS,QT_TR_NOOP+=noop",
]
PLACEHOLDER = re.compile(r"%[\dn]|{\w+}")


def sample_texts() -> Iterator[str]:
    """As C++ that lupdate reads."""
    folders = ("sample", "stand_ins", "library", "graveyard")
    for file in (file for folder in folders for file in sorted(ROOT.glob(f"resources/{folder}/*.csv"))):
        for row in csv.DictReader(file.read_text("utf-8-sig").splitlines()):
            for column in ("Name", "Desc", "Text", "Line"):
                if re.search("[A-Za-z]", text := row.get(column) or ""):
                    literal = json.dumps(text, ensure_ascii=False)
                    yield f'//: {file.stem}.{column}\nQT_TRANSLATE_NOOP("Sample", {literal});\n'


def update(english: Path, korean: Path, lupdate: str, scratch: Path) -> Iterator[str]:
    """Gives lupdate's warnings. Each is a text that it may have missed, or filed under the wrong context."""
    sample = scratch / "sample.cpp"
    sample.write_text("".join(sample_texts()), "utf-8")
    folders = [ROOT / "core", ROOT / "db", ROOT / "preview", *(f for f in sorted(ROOT.glob("app/*")) if f.is_dir())]
    with_window = [folder for folder in folders if folder.name != "cli"]  # The command line speaks only English.
    jobs: list[list[str | Path]] = [["-pluralonly", *folders, "-ts", english], [*with_window, sample, "-ts", korean]]
    for job in jobs:
        done = subprocess.run([lupdate, *OPTIONS, "-I", ROOT, *job], check=True, capture_output=True, text=True)
        # It takes a return type such as std::string for a function's class, which does not matter to a qualified tr().
        yield from (line for line in done.stderr.splitlines() if "Qualifying with unknown" not in line)


def faults_of(catalogue: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        nodes = message.findall("translation/numerusform") or message.findall("translation")
        forms = [node.text or "" for node in nodes]
        if not forms or not all(forms) or message.find("translation[@type='unfinished']") is not None:
            yield f"{catalogue.name}: not translated: {source}"
        elif any(set(PLACEHOLDER.findall(source)) != set(PLACEHOLDER.findall(form)) for form in forms):
            yield f"{catalogue.name}: other placeholders: {source}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lupdate", required=True, help="the path of Qt's lupdate")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a text is not translated")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        english, korean = HERE / "hordesmith_en.ts", HERE / "hordesmith_ko.ts"
        if arguments.check:
            english, korean = (Path(shutil.copy(catalogue, scratch)) for catalogue in (english, korean))
        faults = [*update(english, korean, arguments.lupdate, Path(scratch)), *faults_of(english), *faults_of(korean)]
    for fault in faults:
        print(fault)
    if faults:
        print(f"{len(faults)} to do. Run ./dev translate, then edit the catalogues in resources/translations.")
    return 1 if faults and arguments.check else 0


if __name__ == "__main__":
    sys.exit(main())
