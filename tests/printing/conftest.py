import json
from dataclasses import dataclass

import pytest
from pypdf import PdfReader

from game.cli import main
from tests.saves.mill import Mill


@dataclass
class Printed:
    pdf: PdfReader
    report: dict

    def pages(self, part):
        first, last = self.report["parts"][part]
        return self.pdf.pages[first - 1 : last]

    def text(self, part):
        """Wherever the lines were broken."""
        text = " ".join(page.extract_text() for page in self.pages(part))
        # pypdf reads the two-byte codes of a CJK font one byte at a time.
        return " ".join(text.replace("\0", "").split())


@pytest.fixture
def mill(tmp_path):
    return Mill(tmp_path)


@pytest.fixture
def printed(tmp_path, capsys):
    def run(*arguments):
        out = tmp_path / "out.pdf"
        status = main(["print", str(out), "--force", "--json", *map(str, arguments)])
        said = capsys.readouterr()
        assert status == 0, said.err
        assert all(line.startswith("Laying out") for line in said.err.splitlines())
        return Printed(PdfReader(out), json.loads(said.out))

    return run
