"""A real `cspuz serve` on a free loopback port."""

import http.client
import json
import re
import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil

PATIENCE = 60
ENDLESS = {"board": "30x30", "pieces": "pentominoes*", "count": True}


def until(condition):
    give_up = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < give_up
        time.sleep(0.05)
    return value


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


class Server:
    def __init__(self, *options):
        command = [sys.executable, "-m", "cspuz", "serve", "--port", "0", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.address, port = re.search(r"(http://\S+:(\d+)/)", self.process.stdout.readline()).groups()
        self.port = int(port)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        assert self.process.communicate(timeout=PATIENCE)[1] == ""

    def send(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, path, body, headers or {})
        return connection

    def fetch(self, *request, **options):
        with closing(self.send(*request, **options)) as connection:
            response = connection.getresponse()
            return response.status, response.read(), response.headers

    def begin(self, command, fields):
        return self.send("POST", f"/api/{command}", json.dumps(fields))

    def ask(self, command, **fields):
        status, body, _ = self.fetch("POST", f"/api/{command}", json.dumps(fields))
        return status, json.loads(body)

    def workers(self):
        return psutil.Process(self.process.pid).children()

    def busy_worker(self):
        """The one that has worked for longer than warming up takes. Waits for it."""
        before = {}

        def is_busy(worker):
            with suppress(psutil.NoSuchProcess):
                used = worker.cpu_times().user
                return used - before.setdefault(worker.pid, used) > 1.2

        return until(lambda: next(filter(is_busy, self.workers()), None))
