"""What `cspuz site` writes, with stand-ins for its downloads. `benchmarks.site` drives the real thing."""

import json
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

import cspuz
from cspuz.web.site import building, bundles, downloads, ready_replies


@pytest.fixture
def engine(monkeypatch):
    files = {"engine/cspuz.zip": b"one"}
    monkeypatch.setattr(building, "_engine", lambda: dict(files))
    monkeypatch.setattr(ready_replies, "genre_ids", lambda: ["masyu"])
    return files


def kept_offline(folder):
    first_line = (folder / "offline.js").read_text(encoding="utf-8").splitlines()[0]
    return json.loads(first_line.removeprefix("self.SITE = ").removesuffix(";"))


def test_a_new_site_replaces_the_old_one_and_nothing_else(engine, tmp_path):
    (tmp_path / "CNAME").write_text("puzzles.example")
    cspuz.site(tmp_path)
    first = kept_offline(tmp_path)
    assert all((tmp_path / name).is_file() for name in first["files"])
    assert json.loads((tmp_path / "replies/genres/masyu.json").read_bytes())[0]["view"]
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert '<meta name="solver" content="browser">' in page and "default-src 'none'" in page

    engine["engine/other.zip"] = engine.pop("engine/cspuz.zip")
    cspuz.site(tmp_path)
    assert [path.name for path in (tmp_path / "engine").iterdir()] == ["other.zip"]
    assert kept_offline(tmp_path)["version"] != first["version"]
    assert (tmp_path / "CNAME").read_text() == "puzzles.example"


def test_another_page_is_not_overwritten(engine, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(cspuz.InputError, match=r"would overwrite .*index\.html"):
        cspuz.site(tmp_path)
    with pytest.raises(cspuz.InputError, match="is a file"):
        cspuz.site(tmp_path / "index.html")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("index.html", "mine")]


def test_a_failed_or_changed_download_leaves_no_site(monkeypatch, tmp_path):
    def fetch_others(command, cwd, **_):
        for name in ("pyodide", "python_sat", "numpy"):
            (cwd / f"{name}-0").write_text("something else")
        return subprocess.CompletedProcess(command, 0)

    def fail(command, **_):
        return subprocess.CompletedProcess(command, 1, stderr="no\nnetwork")

    for npm, run, message in [
        (None, fail, "needs npm"),
        ("npm", fail, "cannot fetch Pyodide for the site: no network"),
        ("npm", fetch_others, "is not the file that was tested"),
    ]:
        monkeypatch.setattr(downloads.shutil, "which", {"npm": npm}.get)
        monkeypatch.setattr(downloads.subprocess, "run", run)
        with pytest.raises(cspuz.InputError, match=message):
            cspuz.site(tmp_path / "site")
    assert list(tmp_path.iterdir()) == []


def test_an_environment_without_pip_borrows_one(monkeypatch, tmp_path):
    commands = []

    def fetch_pyodide_alone(command, **_):
        commands.append(command[0])
        return subprocess.CompletedProcess(command, command[0] != "npm", stderr="")

    monkeypatch.setattr(downloads, "find_spec", lambda _: None)
    monkeypatch.setattr(downloads.subprocess, "run", fetch_pyodide_alone)
    for programs, message in [(["npm"], "needs pip"), (["npm", "pip3"], "cannot fetch PySAT")]:
        monkeypatch.setattr(downloads.shutil, "which", dict(zip(programs, programs)).get)
        with pytest.raises(cspuz.InputError, match=message):
            cspuz.site(tmp_path / "site")
    assert commands[-1] == "pip3"


def test_the_bundle_has_the_plug_ins_and_asks_for_numpy_only_to_tile(monkeypatch, tmp_path):
    installed, unpacked = tmp_path / "installed", tmp_path / "unpacked"
    (installed / "mine-1.dist-info").mkdir(parents=True)
    (installed / "mine-1.dist-info/METADATA").write_text("Name: mine\nVersion: 1\n")
    (installed / "mine-1.dist-info/entry_points.txt").write_text("[cspuz.genres]\nmine = my_genre:GENRE\n")
    (installed / "my_genre.py").write_text("GENRE = None\n")
    monkeypatch.syspath_prepend(installed)
    archive = ZipFile(BytesIO(bundles.own_code()))
    assert {"my_genre.py", "solvers/shading/nurikabe.py"} <= set(archive.namelist())
    assert b"mine = my_genre:GENRE" in archive.read("plug_ins-0.dist-info/entry_points.txt")

    archive.extractall(unpacked)
    script = """
from cspuz.web.site.in_browser import respond_if_able
assert respond_if_able("tile", '{"board": "5x3", "pieces": "U*2,X"}') is None
assert respond_if_able("pieces", '{"pieces": "U*2,X"}')[0] == 200
import sys
for body in sys.argv[1:]:
    assert (reply := respond_if_able("board", body))[0] == 200, reply
"""
    lines = "".join(
        f'<clues type="{way}"><line><count>1</count></line></clues>' for way in ("rows", "columns")
    )
    forms = [f"<puzzleset><puzzle>{lines}</puzzle></puzzleset>", "width 1\nheight 1\nrows\n1\ncolumns\n1"]
    forms += ["3x3t0:a3b1a2b", "." * 80 + "1", cspuz.check("shikaku/3/2/2j4").to_penpa()]
    bodies = [json.dumps({"input": text}) for text in forms]
    subprocess.run([sys.executable, "-S", "-E", "-c", script, *bodies], cwd=unpacked, check=True)
