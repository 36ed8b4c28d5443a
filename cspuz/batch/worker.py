"""A worker process: pickled calls come in on standard input, and their outcomes go out on standard output."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
from queue import SimpleQueue
from typing import IO

from cspuz.configuration import config
from cspuz.limits.watchdog import Watchdog

OUT_OF_MEMORY = 12
"""The exit status of a worker whose solver could not allocate."""


def send(stream: IO[bytes], message: bytes) -> None:
    stream.write(len(message).to_bytes(8) + message)
    stream.flush()


def receive(stream: IO[bytes]) -> bytes | None:
    """None once the other side is gone."""
    size = int.from_bytes(stream.read(8))
    message = stream.read(size)
    return message if size and len(message) == size else None


def _limit_memory(megabytes: int) -> None:
    """The watchdog keeps the limit. A little above it, the system stops what the watchdog does not see."""
    config.memory_mb = megabytes
    try:
        import resource

        cap = (megabytes << 20) * 3 // 2
        resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))
    except (ImportError, ValueError, OSError):
        pass  # Windows has no such limit, and a lower one already in force stays.
    Watchdog(last_words=lambda: os._exit(OUT_OF_MEMORY))


def _listen(requests: SimpleQueue[bytes]) -> None:
    """Also ends the process, even in mid-call, when its parent goes."""
    while (message := receive(sys.stdin.buffer)) is not None:
        requests.put(message)
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a call prints must not end up among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    _limit_memory(int(sys.argv[1]))
    while True:
        request = requests.get()
        try:
            function, args, keywords = pickle.loads(request)
            reply = pickle.dumps((True, function(*args, **keywords)))
        except Exception as failure:
            reply = pickle.dumps((False, failure.with_traceback(None)))
        try:
            send(replies, reply)
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    main()
