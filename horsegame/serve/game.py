"""The process that runs the game for one tab."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from horsegame.content.assets import INSTALLED, ROOT
from horsegame.content.confinement import CONFINED_TO

# -P, so that nothing in the working folder is imported in place of the game or its libraries.
COMMAND = [sys.executable, "-P", "-m", "horsegame"]
GRACE_SECONDS = 3.0


class Game(AppService):
    """A game that is confined to a saves folder, and draws on a websocket."""

    def __init__(
        self, saves: Path, websocket: web.WebSocketResponse, downloads: DownloadManager
    ) -> None:
        super().__init__(
            " ".join(COMMAND),
            write_bytes=websocket.send_bytes,
            write_str=websocket.send_str,
            close=self._close_tab,
            download_manager=downloads,
        )
        self._saves = saves
        self._websocket = websocket

    async def _close_tab(self) -> None:
        await self._websocket.close()

    def _build_environment(self, width: int = 80, height: int = 24) -> dict[str, str]:
        environment = super()._build_environment(width, height)
        environment["TEXTUAL_DRIVER"] = "horsegame.serve.driver:WebDriver"
        for name in ("HORSEGAME_SAVES", CONFINED_TO, "SQLITE_TMPDIR"):
            environment[name] = str(self._saves)
        if not INSTALLED:
            paths = [str(ROOT), environment.get("PYTHONPATH")]
            environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        return environment

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        """Start the game with no shell in between, so that it is the game that `end` kills."""
        self._process = await asyncio.create_subprocess_exec(
            *COMMAND,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=self._build_environment(width, height),
            start_new_session=True,  # Ctrl+C is for the server, which ends its games in order.
        )
        self._stdin = self._process.stdin
        return self._process

    async def run(self) -> None:
        """Pass on what the game draws, and tell the tab when there will be no more."""
        await super().run()
        await self._close_tab()

    async def on_data(self, payload: bytes) -> None:
        # A game whose tab has closed must still be listened to, or it could block before quitting.
        with suppress(ConnectionError):
            await super().on_data(payload)

    async def end(self) -> None:
        """Ask the game to quit, and kill it if it does not. Every choice is already saved."""
        if self._process is None:
            return
        deadline = asyncio.get_running_loop().call_later(GRACE_SECONDS, _kill, self._process)
        await self.stop()
        await self._process.wait()
        deadline.cancel()


def _kill(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
