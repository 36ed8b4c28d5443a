import json
from contextlib import closing

import pytest

import cspuz
from cspuz.cli import main
from tests.web.running import ENDLESS, Server, has_ended, until

UNIQUE = "https://puzz.link/p?shikaku/3/2/2j4"
MULTIPLE = "slither/2/2/"


@pytest.mark.parametrize(
    ("arguments", "fields"),
    [
        (["check", UNIQUE], {"input": UNIQUE}),
        (["check", "shikaku/3/2/2"], {"input": "shikaku/3/2/2"}),
        (["check", "shikaku/3/2/6", "--lenient"], {"input": "shikaku/3/2/6", "lenient": True}),
        (["solve", MULTIPLE, "--limit", "3", "--forced"], {"input": MULTIPLE, "limit": 3, "forced": True}),
        (["verify", cspuz.solve(UNIQUE).to_url()], {"input": cspuz.solve(UNIQUE).to_url()}),
        (["diagnose", MULTIPLE], {"input": MULTIPLE}),
        (["hint", UNIQUE, "--all"], {"input": UNIQUE, "all": True}),
        (["rate", UNIQUE], {"input": UNIQUE}),
        (["complete", "shikaku/3/2/.j."], {"input": "shikaku/3/2/.j."}),
        (["diagnose", "shikaku/3/2/3j4", "--keep-layout"], {"input": "shikaku/3/2/3j4", "keep_layout": True}),
        (["generate", "shikaku", "4x4", "--seed", "1"], {"genre": "shikaku", "size": "4x4", "seed": 1}),
        (["tile", "##/##", "--pieces", "##*"], {"board": "##/##", "pieces": "##*"}),
        (["divide", "4x4", "--parts", "4", "--count"], {"board": "4x4", "parts": 4, "count": True}),
    ],
)
def test_a_route_returns_what_the_command_prints(server, capsys, arguments, fields):
    code = main([*arguments, "--format", "json"])
    printed = json.loads(capsys.readouterr().out)
    status, returned = server.ask(arguments[0], **fields)
    assert status == (400 if code == 2 else 200)
    assert returned | {"seconds": 0} == printed | {"seconds": 0}


def test_genres_come_as_a_list(server):
    assert server.ask("genres") == (200, [info.to_json() for info in cspuz.genres()])


@pytest.mark.parametrize(
    ("command", "body", "complaint"),
    [
        ("check", b"\xff", "not JSON"),
        ("check", b"[" * 100_000, "not JSON"),
        ("check", b"[]", "JSON object"),
        ("check", b"{}", "needs the field input"),
        ("check", b'{"input": 3}', "must be a string"),
        ("check", b'{"input": "\\ud800"}', ""),
        ("check", b'{"input": "slither/2/2/", "timeout": NaN}', "seconds"),
        ("check", b'{"input": "slither/2/2/", "backend": "abacus"}', "abacus"),
        ("solve", b'{"input": "slither/2/2/", "limit": 501}', "from 1 to 500"),
        ("tile", b'{"board": "2x2", "constrain": "print"}', "no field"),
        ("divide", b'{"board": "2x2", "parts": true}', "whole number"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_a_message(server, command, body, complaint):
    status, reply, _ = server.fetch("POST", f"/api/{command}", body)
    assert status == 400
    assert complaint in json.loads(reply)["error"]


def test_a_file_name_is_never_opened(server, tmp_path):
    for name, text in {"puzzle": UNIQUE, "board": "##", "pieces": "domino"}.items():
        (tmp_path / name).write_text(text)
    assert cspuz.tile(str(tmp_path / "board"), str(tmp_path / "pieces"))
    assert server.ask("check", input=str(tmp_path / "puzzle"))[0] == 400
    assert server.ask("tile", board="2x1", pieces=str(tmp_path / "pieces"))[0] == 400
    for command, fields in ("tile", {"pieces": "domino"}), ("divide", {"parts": 2}):
        assert server.ask(command, board="##", **fields)[1]["found"]
        assert not server.ask(command, board=str(tmp_path / "board"), **fields)[1].get("found")


def test_links_lead_to_the_genres_own_site(server):
    _, reply = server.ask("check", input="https://example.org/p?shikaku/3/2/2j4", view=True)
    assert reply["view"]["boards"][0]["link"] == cspuz.solve(UNIQUE).to_url()
    _, reply = server.ask("board", input="https://example.org/p?shikaku/3/2/2j4")
    assert reply["puzzle"]["link"] == UNIQUE


def test_a_long_count_reaches_the_page_unrounded(server):
    _, reply = server.ask("tile", board="200x2", pieces="domino*", count=True, view=True)
    assert reply["total"] > 2**53
    assert reply["view"]["total"] == f"{reply['total']:,}"


def test_hard_work_blocks_nothing_and_ends_with_its_connection(server):
    with closing(server.begin("tile", ENDLESS)):
        worker = server.busy_worker()
        assert server.ask("check", input=UNIQUE)[1]["verdict"] == "unique"
        assert not has_ended(worker)
    until(lambda: has_ended(worker))
    assert server.ask("check", input=UNIQUE)[0] == 200


def test_a_dead_worker_fails_one_request(server):
    with closing(server.begin("tile", ENDLESS)) as connection:
        server.busy_worker().kill()
        response = connection.getresponse()
        assert response.status == 500
        assert "worker died" in json.load(response)["error"]
    assert server.ask("check", input=UNIQUE)[0] == 200


def test_a_request_cannot_lengthen_the_time_limit():
    with Server("--timeout", "0.2") as server:
        status, reply = server.ask("tile", **ENDLESS, timeout=1000)
    assert (status, reply.get("stopped")) == (200, "timeout")


def test_an_input_never_names_a_file(server, tmp_path):
    (tmp_path / "puzzle.txt").write_text(UNIQUE)
    status, returned = server.ask("check", input=str(tmp_path / "puzzle.txt"))
    assert status == 400 and "verdict" not in returned


def test_rules_are_listed_and_named(server):
    assert server.ask("rules", genre="akari") == (200, [info.to_json() for info in cspuz.rules("akari")])
    status, reply = server.ask("check", input="kurotto/4/1/1i", rules=["shaded-connected"])
    assert (status, reply["verdict"], reply["rules"]) == (200, "unique", ["shaded-connected"])


def test_a_request_never_runs_a_file_of_rules(server, tmp_path):
    (trap := tmp_path / "trap.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    record = json.dumps({"url": UNIQUE, "rules": [str(trap)]})
    for fields in ({"rules": [str(trap)]}, {"rules": str(trap)}, {"input": record}):
        assert server.ask("check", **{"input": UNIQUE} | fields)[0] == 400
    assert not (tmp_path / "ran").exists()
