"""The manual's examples run as written, and its links and generated table hold."""

import re
import runpy
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from cspuz.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [p for p in PAGES if blocks(p, language)], ids=lambda page: page.name
    )


@pages_with("python")
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("page.py").write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    assert runpy.run_path("page.py")


@pages_with("console")
def test_console_examples_print_what_they_show(page, tmp_path, monkeypatch, capsys):
    """`...` in the output shown stands for any text. Python that starts with `# NAME.py` is that file."""
    monkeypatch.chdir(tmp_path)
    for block in blocks(page, "python"):
        if named := re.match(r"# (\w+\.py)\n", block):
            Path(named[1]).write_text(block, encoding="utf-8")
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ cspuz (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            assert main(shlex.split(command, comments=True)) in (0, 1), command
            printed = "\n".join(line.rstrip() for line in capsys.readouterr().out.splitlines()).strip()
            pattern = ".*".join(map(re.escape, shown.strip().split("...")))
            assert not shown.strip() or re.fullmatch(pattern, printed, re.DOTALL), f"{command}\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!<?https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_to_sections_find_their_heading(page):
    links = re.findall(r"\]\(([\w./-]*)#([^)]+)", page.read_text(encoding="utf-8"))
    assert [(to, at) for to, at in links if at not in anchors(page.parent / to if to else page)] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_ci_runs_the_readme_test_command():
    (command,) = [block.strip() for block in blocks(PAGES[0], "sh") if "pytest" in block]
    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8").splitlines()


def test_the_vocabulary_page_names_what_exists():
    page = (ROOT / "docs" / "vocabulary.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([\w.]+)` \| (.*?) \|", page, re.MULTILINE)
    named = [(module, name) for module, names in rows for name in re.findall(r"`(\w+)", names)]
    assert named
    assert [(m, name) for m, name in named if not hasattr(import_module(f"cspuz.{m}"), name)] == []


@pytest.mark.parametrize("name", ["genres", "variants"])
def test_a_generated_table_is_current(name):
    page = runpy.run_path(str(ROOT / "docs" / f"write_{name}.py"))["page"]()
    assert page == (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8"), (
        f"run python docs/write_{name}.py"
    )


def test_the_public_surface_is_what_the_reference_says():
    """Anything that a release listed there must keep working. Rewrite the page only to add to it."""
    page = runpy.run_path(str(ROOT / "docs" / "write_api.py"))["page"]()
    assert page == (ROOT / "docs" / "api.md").read_text(encoding="utf-8"), "run python docs/write_api.py"
