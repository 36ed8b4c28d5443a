"""Write genres.md from the code."""

import json
from pathlib import Path

import cspuz
from cspuz.genre.registry import find_genre

HEAD = """\
# Genres

`cspuz genres GENRE` prints a genre's rules. `python docs/write_genres.py` writes this table from the code.
A genre without pzprv3 keeps its answers in our JSON instead. `cspuz rules GENRE` says which of its rules a
[variant](variants.md) can drop.

*Lacks* names the tools that failed on a genre's example, or took over 10 seconds, in
`python -m benchmarks.tools --record`. There, `drafts` means that checking a blank or half-clued 10x10 did.

| Id | Name | Japanese name | Other ids | Formats | Lacks | Rule flags | Names of its rules |
|---|---|---|---|---|---|---|---|
"""


def page() -> str:
    rows, missing = [], json.loads(Path(__file__).with_name("missing_tools.json").read_bytes())
    for info in cspuz.genres():
        format = find_genre(info.genre).format
        forms = {
            "puzz.link" if format.is_hosted else "Penpa+": format.url,
            "pzprv3": format.file,
            "Kudamono": format.kudamono,
        }
        cells = [
            f"`{info.genre}`",
            f"[{info.name}](<{info.example}>)" if format.is_hosted else info.name,
            "" if info.name_ja == info.name else info.name_ja,
            ", ".join(f"`{alias}`" for alias in info.aliases if alias != info.genre),
            ", ".join(name for name, form in forms.items() if form),
            ", ".join(tool for tool, genres in missing.items() if info.genre in genres),
            " ".join(f"`{flag}`: {meaning}" for flag, meaning in info.flags.items()),
            ", ".join(f"`{name}`" for name in dict.fromkeys(info.rule_names)),
        ]
        rows.append(f"| {' | '.join(cells)} |\n")
    return HEAD + "".join(rows)


if __name__ == "__main__":
    Path(__file__).with_name("genres.md").write_text(page(), encoding="utf-8")
