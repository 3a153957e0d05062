"""Keeping other sites away from the server, which has no password."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

LOOPBACK = "127.0.0.1"
HEADERS = {
    # The terminal writes its own style elements.
    "Content-Security-Policy": (
        "default-src 'self'; img-src data:; style-src 'self' 'unsafe-inline'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
"""They stop the page from fetching from other sites, and other sites from framing or loading it."""


def own_hosts(port: int) -> list[str]:
    """The Host headers that name this server."""
    names = [LOOPBACK, "localhost"]
    hosts = [f"{name}:{port}" for name in names]
    if port == 80:  # A browser leaves the usual port out.
        hosts += names
    return hosts


def guard(app: web.Application, port: int) -> None:
    """Make an app refuse every request that is meant for another host or comes from another site.

    A site's script gives itself away by its Origin. One that has pointed its own name at this
    machine gives itself away by its Host.
    """

    @web.middleware
    async def refuse_strangers(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get(hdrs.HOST, "").lower()
        if host not in own_hosts(port):
            raise web.HTTPForbidden(text=f"The game is served only at http://{LOOPBACK}:{port}.")
        origin = request.headers.get(hdrs.ORIGIN)
        if origin is not None and origin != f"http://{host}":
            raise web.HTTPForbidden(text="The game answers only its own page.")
        return await handler(request)

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(HEADERS)

    app.middlewares.append(refuse_strangers)
    app.on_response_prepare.append(add_headers)
