"""The program that each worker process runs: tasks on standard input, replies on output."""

import gc
import os
import pickle
import shutil
import signal
import sys
import tempfile
from contextlib import suppress
from mmap import mmap
from queue import SimpleQueue
from threading import Thread

from rarefind.core import wire
from rarefind.core.progress import watching


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if hasattr(os, "nice"):
        os.nice(10)  # the window comes first
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDWR), 0)
    os.dup2(0, 1)  # a library that prints must not corrupt the replies
    requests: SimpleQueue[tuple[bytes, list[mmap]]] = SimpleQueue()

    def listen() -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                requests.put(wire.receive(inbox))
        # The pipe closes when the parent ends, however it ends.
        shutil.rmtree(sys.argv[1], ignore_errors=True)
        os._exit(0)

    def send(message: object) -> None:
        with suppress(BrokenPipeError):
            wire.send(message, outbox)

    gc.set_threshold(100_000)  # the usual 700 slows importing and reading
    tempfile.tempdir = sys.argv[1]
    Thread(target=listen, daemon=True).start()
    with watching(send):
        while True:
            send(wire.perform(*requests.get()))
            gc.collect(0)  # a cycle may hold large arrays


if __name__ == "__main__":
    serve()
