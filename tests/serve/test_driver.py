"""A download and the screen share one pipe."""

import io
import subprocess
import sys

BOTH_AT_ONCE = """
import asyncio
from threading import Thread
from textual.app import App
from horsegame.serve.driver import WebDriver

async def main():
    driver = WebDriver(App())
    def download():
        for _ in range(20):
            driver.write_binary_encoded((b"p" * 200_000,))
    thread = Thread(target=download)
    thread.start()
    for _ in range(20):
        driver.write("d" * 200_000)
    thread.join()

asyncio.run(main())
"""


def test_frames_and_downloads_that_overfill_the_pipe_are_not_mixed():
    command = [sys.executable, "-c", BOTH_AT_ONCE]
    sent = io.BytesIO(subprocess.run(command, input=b"", capture_output=True, check=True).stdout)
    kinds = []
    while kind := sent.read(1):
        payload = sent.read(int.from_bytes(sent.read(4)))
        assert payload.count(kind.lower()) == 200_000
        kinds.append(kind)
    assert sorted(kinds) == [b"D"] * 20 + [b"P"] * 20
