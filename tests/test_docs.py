"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def commands(page):
    return [line for block in blocks(page, "sh") for line in block.splitlines() if line.startswith("mazegui ")]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if commands(page) or blocks(page, "python")], ids=lambda page: page.name
)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    (tmp_path / "homework.txt").write_text(blocks(ROOT / "docs" / "reference.md", "text")[0])
    runs = [(["-c", block], "") for block in blocks(page, "python")]
    runs += [
        (["-m", *shlex.split(line)], target.strip())
        for line, _, target in (each.partition(">") for each in commands(page))
    ]
    for arguments, target in runs:
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, capture_output=True)
        assert done.returncode == 0, (arguments, done.stderr)
        if target:
            (tmp_path / target).write_bytes(done.stdout)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r'(?:\]\(|src=")([\w./-]+)', page.read_text(encoding="utf-8"))
    assert [target for target in targets if target != "https" and not (page.parent / target).exists()] == []
