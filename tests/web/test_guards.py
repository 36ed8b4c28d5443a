import asyncio
import signal
from contextlib import closing

import psutil
import pytest
from starlette.responses import Response

from cspuz.cli import main
from cspuz.web.guard import Guard
from tests.web.running import ENDLESS, PATIENCE, Server, has_ended
from urlcodecs.puzzle import MAX_INPUT_BYTES


def test_it_listens_on_loopback_only(server):
    connections = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in connections if each.status == "LISTEN"] == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({"Host": "localhost:1234", "Origin": "http://localhost:1234"}, 200),
        ({"Host": "[::1]:1234"}, 200),
        ({"Host": "example.org"}, 403),
        ({"Host": "localhost.example.org", "Origin": "http://localhost.example.org"}, 403),
        ({"Host": "example.org@localhost"}, 403),
        ({"Host": "192.0.2.1"}, 403),
        ({"Origin": "https://example.org"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:1234", "Origin": "http://localhost:4321"}, 403),
    ],
)
def test_only_our_own_host_and_origin_pass(server, headers, expected):
    assert server.fetch("GET", "/", headers=headers)[0] == expected
    assert server.fetch("POST", "/api/check", '{"input": "slither/1/1/"}', headers)[0] == expected


@pytest.mark.parametrize(("host", "expected"), [("192.0.2.1:80", 200), ("given", 200), ("example.org", 403)])
def test_a_public_server_answers_to_addresses_and_its_own_name(host, expected):
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "headers": [(b"host", host.encode())]}
    asyncio.run(Guard(Response(), "Given", "0.0.0.0")(scope, None, send))
    assert sent[0]["status"] == expected


def test_the_page_may_load_nothing_from_elsewhere(server):
    policy = server.fetch("GET", "/")[2]["Content-Security-Policy"]
    sources = {source for directive in policy.split(";") for source in directive.split()[1:]}
    assert "default-src 'none'" in policy
    assert sources == {"'none'", "'self'", "data:"}


@pytest.mark.parametrize("path", ["/static/../app.py", "/static/%2e%2e/app.py"])
def test_nothing_else_is_served(server, path):
    assert server.fetch("GET", path)[0] == 404


def test_only_listed_commands_run(server):
    assert server.ask("serve")[0] == 404


def test_a_large_request_is_refused(server):
    assert server.fetch("POST", "/api/check", headers={"Content-Length": MAX_INPUT_BYTES + 1})[0] == 413
    without_length = iter([b" " * MAX_INPUT_BYTES, b"{}"])
    assert server.fetch("POST", "/api/check", without_length)[0] == 413


def test_a_port_in_use_is_bad_input(server, capsys):
    assert main(["serve", "--port", str(server.port)]) == 2
    assert capsys.readouterr().err.startswith(f"error: cannot listen on 127.0.0.1 port {server.port}")


def test_ctrl_c_leaves_no_process():
    with Server() as server, closing(server.begin("tile", ENDLESS)) as connection:
        server.busy_worker()
        workers = server.workers()
        server.process.send_signal(signal.SIGINT)
        assert connection.getresponse().status == 503
        assert server.process.wait(PATIENCE) == 0
        assert all(map(has_ended, workers))
