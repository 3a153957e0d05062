"""A server that the test starts for itself, and a client that speaks to it as the page does."""

import asyncio
import json
import re
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

import aiohttp

PATIENCE = 60
ESCAPES = re.compile(r"\x1b\[[0-9;?$<>]*[a-zA-Z]")
BETWEEN_KEYS = 0.3
"""The game drops a key that is repeated sooner."""


class Served(NamedTuple):
    process: subprocess.Popen
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def serving(saves):
    command = [sys.executable, "-m", "horsegame", "serve", "--port", "0", "--saves", str(saves)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            greeting = process.stdout.readline()
            address = re.search(r"http://127\.0\.0\.1:(\d+)", greeting)
            assert address, greeting + process.stdout.read()
            yield Served(process, int(address[1]))
        finally:
            process.terminate()


class Tab:
    def __init__(self, session, websocket):
        self._session = session
        self.websocket = websocket
        self._drawn = ""
        self._offered = []

    async def _listen(self):
        message = await self.websocket.receive()
        if message.type == aiohttp.WSMsgType.BINARY:
            self._drawn += ESCAPES.sub("", message.data.decode())
            return
        assert message.type == aiohttp.WSMsgType.TEXT, f"{message} after {self._drawn[-2000:]}"
        kind, key = json.loads(message.data)
        if kind == "deliver_file_start":
            self._offered.append(key)

    async def sees(self, words):
        """Wait for words to be drawn since the last key."""
        try:
            async with asyncio.timeout(PATIENCE):
                while words not in self._drawn:
                    await self._listen()
        except TimeoutError:
            raise AssertionError(f"{words!r} not in:\n{self._drawn[-5000:]}") from None

    async def press(self, keys):
        await asyncio.sleep(BETWEEN_KEYS)
        self._drawn = ""
        await self.websocket.send_json(["stdin", keys])

    async def download(self):
        """The name and the bytes of the next file that the game offers."""
        async with asyncio.timeout(PATIENCE):
            while not self._offered:
                await self._listen()
            async with self._session.get(f"/download/{self._offered.pop(0)}") as response:
                assert response.content_disposition.type == "attachment"
                return response.content_disposition.filename, await response.read()

    async def closes(self):
        async with asyncio.timeout(PATIENCE):
            async for _ in self.websocket:
                pass


@asynccontextmanager
async def tab_on(served):
    """A tab with the title screen showing."""
    async with (
        aiohttp.ClientSession(served.url) as session,
        session.ws_connect("/ws?width=100&height=30", origin=served.url) as websocket,
    ):
        tab = Tab(session, websocket)
        await tab.sees("New campaign")
        yield tab
