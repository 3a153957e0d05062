"""The web server: the page, a game for each tab, and the games' downloads."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from string import Template
from urllib.parse import quote

from aiohttp import WSCloseCode, hdrs, web
from textual_serve.server import Server, to_int

from horsegame.serve.game import Game
from horsegame.serve.guard import guard

PAGE = Path(__file__).with_name("page.html")
SCRIPT = Path(__file__).with_name("page.js")


class GameServer(Server):
    """textual-serve's server, with a page that needs no other host and games that end with it."""

    def __init__(self, saves: Path, port: int) -> None:
        super().__init__("horsegame", port=port)
        self._saves = saves
        self._tabs: set[web.WebSocketResponse] = set()

    def application(self) -> web.Application:
        """Every route, behind the guard."""
        app = web.Application()
        guard(app, self.port)
        app.router.add_get("/", self.handle_page)
        app.router.add_get("/page.js", self.handle_script)
        app.router.add_get("/ws", self.handle_websocket)
        app.router.add_get("/download/{key}", self.handle_download, allow_head=False)
        app.router.add_static("/static", self.statics_path)
        app.on_response_prepare.append(_encode_file_name)
        app.on_shutdown.append(self.on_shutdown)
        return app

    async def handle_page(self, request: web.Request) -> web.Response:
        """Send the page, which connects back by whichever name it was asked for."""
        font_size = to_int(request.query.get("fontsize", ""), 16)
        page = Template(PAGE.read_text("utf-8")).substitute(host=request.host, font_size=font_size)
        return web.Response(text=page, content_type="text/html")

    async def handle_script(self, request: web.Request) -> web.Response:
        return web.Response(text=SCRIPT.read_text("utf-8"), content_type="text/javascript")

    async def handle_websocket(self, request: web.Request) -> web.WebSocketResponse:
        """Run a game for as long as its tab is open."""
        websocket = web.WebSocketResponse(heartbeat=15)
        await websocket.prepare(request)
        width = to_int(request.query.get("width", ""), 80)
        height = to_int(request.query.get("height", ""), 24)
        game = Game(self._saves, websocket, self.download_manager)
        self._tabs.add(websocket)
        try:
            await game.start(width, height)
            await self._process_messages(websocket, game)
        finally:
            self._tabs.remove(websocket)
            await game.end()
        return websocket

    async def on_shutdown(self, app: web.Application) -> None:
        """Close every tab's websocket, which ends its game."""
        await asyncio.gather(*(tab.close(code=WSCloseCode.GOING_AWAY) for tab in self._tabs))


async def _encode_file_name(request: web.Request, response: web.StreamResponse) -> None:
    """Encode a download's name. textual-serve sends it bare, and a comma or semicolon spoils it."""
    if disposition := response.headers.get(hdrs.CONTENT_DISPOSITION):
        name = quote(disposition.partition("filename=")[2])
        response.headers[hdrs.CONTENT_DISPOSITION] = f"attachment; filename*=UTF-8''{name}"


async def serve_games(saves: Path, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serve until Ctrl+C or SIGTERM, and then end every game. `ready` is called as it begins."""
    terminated = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no SIGTERM to catch.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, terminated.set)
    runner = web.AppRunner(GameServer(saves, listener.getsockname()[1]).application())
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        ready()
        await terminated.wait()
    finally:
        await runner.cleanup()
