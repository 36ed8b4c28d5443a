"""Solve a URL, draw a PNG, print a booklet and serve the page with the installed cspuz."""

import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

COMMAND = str(Path(sys.executable).with_name("cspuz"))
URL = "https://puzz.link/p?shikaku/5/5/i4g222i5m82j"

assert subprocess.check_output([COMMAND, "check", URL]).startswith(b"unique")
assert subprocess.check_output([COMMAND, "solve", URL, "--format", "png"]).startswith(b"\x89PNG")
booklet = subprocess.check_output([COMMAND, "book", URL, "--title", "パズル", "--language", "ja", "-o", "-"])
assert booklet.startswith(b"%PDF")
assert all((files(package) / "py.typed").is_file() for package in ("cspuz", "solvers", "urlcodecs"))

with subprocess.Popen(
    [COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
) as server:
    try:
        address = re.search(r"http://[\w.]+:\d+", server.stdout.readline())[0]
        fetch = build_opener(ProxyHandler({})).open
        page = fetch(address, timeout=30).read().decode()
        scripts = re.findall(r'src="/?([^"]+\.js)"', page)
        assert scripts and all(fetch(f"{address}/{script}", timeout=30).read() for script in scripts)
    finally:
        server.terminate()
print("the installed cspuz solves, draws, prints and serves")
