"""`site`: which files the site has."""

from __future__ import annotations

import json
import os
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from cspuz.web.policy import CONTENT_POLICY
from cspuz.web.site.bundles import own_code, trimmed
from cspuz.web.site.downloads import download, runtime_files
from cspuz.web.site.folder import SiteFolder
from cspuz.web.site.ready_replies import ready_replies

_STATIC = Path(__file__).parents[1] / "static"
_LATER = "engine/numpy.zip"


def site(folder: str | os.PathLike[str]) -> None:
    """Write the page as static files, which solve in the browser. It needs npm and pip, to fetch Pyodide.

    An earlier site in the folder is replaced. Other files there stay, and none is ever overwritten.
    """
    target, files = SiteFolder(Path(folder)), _page()
    target.require_room(files)
    files |= _engine()
    files |= ready_replies()
    files["offline.js"] = _offline_script(files)
    # Without it, GitHub Pages runs the files through Jekyll.
    files[".nojekyll"] = b""
    target.write(files)


def _page() -> dict[str, bytes]:
    paths = (path for path in _STATIC.rglob("*") if path.is_file())
    files = {f"static/{path.relative_to(_STATIC).as_posix()}": path.read_bytes() for path in paths}
    del files["static/offline.js"]
    charset = '<meta charset="utf-8">'
    added = (
        f'{charset}\n  <meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}">'
        '\n  <meta name="solver" content="browser">'
    )
    files["index.html"] = files.pop("static/index.html").replace(charset.encode(), added.encode(), 1)
    return files


def _engine() -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        archives = download(Path(scratch))
        files = runtime_files(archives["pyodide"])
        files |= {"pysat.zip": trimmed(archives["python_sat"]), "numpy.zip": trimmed(archives["numpy"])}
    files = {f"engine/{name}": content for name, content in (files | {"cspuz.zip": own_code()}).items()}
    sizes = {name: len(content) for name, content in files.items() if name != _LATER and ".mjs" not in name}
    return files | {"engine/sizes.json": json.dumps({"bytes": sum(sizes.values())}).encode()}


def _offline_script(files: dict[str, bytes]) -> bytes:
    """A browser fetches the site again only when this script changes, so it holds a digest of the rest."""
    names = sorted(files)
    version = sha256(b"".join(name.encode() + files[name] for name in names)).hexdigest()[:16]
    listed = json.dumps({"version": version, "files": names})
    return f"self.SITE = {listed};\n".encode() + (_STATIC / "offline.js").read_bytes()
