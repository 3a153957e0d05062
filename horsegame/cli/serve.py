"""The subcommand that serves the game to a browser."""

import errno
import os
import signal
import socket
import sys
from argparse import Namespace
from pathlib import Path

from horsegame.content.assets import INSTALLED
from horsegame.content.confinement import is_inside
from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal
from horsegame.saves_folder import SavesFolder

OPENED_UNASKED = (".sqlite", ".db", ".json", ".cache")
"""The endings of the campaigns, the progress and the settings, whose paths nobody types."""


def serve(args: Namespace) -> None:
    """Play in a browser on this machine."""
    import asyncio  # Here, since it would slow the start of every other command.

    try:
        from horsegame.serve.guard import LOOPBACK
        from horsegame.serve.server import serve_games
    except ModuleNotFoundError as missing:
        raise Refusal("no-extra", _how_to_install(missing)) from None

    with _listen(LOOPBACK, args.port) as listener:
        saves = _ready_folder(SavesFolder(args.saves).path)
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}"

        def announce() -> None:
            print(f"Open {address} in a browser. Ctrl+C stops the server.")
            print(f"The saves folder is {saves}", flush=True)

        asyncio.run(serve_games(saves, listener, announce))
    sys.exit(128 + signal.SIGTERM)  # Ctrl+C, the other way to stop, raises KeyboardInterrupt.


def _how_to_install(missing: ModuleNotFoundError) -> str:
    """What to tell a player who lacks the extra. A game that runs from its checkout stays there."""
    install = "install" if INSTALLED else "install -e"
    return (
        f"Serving needs the 'serve' extra ({missing.name} is not installed). "
        "In the game's checkout, run:\n"
        f'  "{sys.executable}" -m pip {install} ".[serve]"'
    )


def _listen(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = f"Port {port} is already in use."
        else:
            reason = f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}."
        raise Refusal("bad-port", f"{reason} Choose another with --port.") from None


def _ready_folder(given: Path) -> Path:
    """The saves folder's full path, once it exists and none of the game's files links out of it."""
    try:
        given.mkdir(parents=True, exist_ok=True)
        saves = given.resolve()
        files = sorted(saves.iterdir())
    except OSError as error:
        reason = f"Cannot use {shown(given, 200)} for saves: {error.strerror}."
        raise Refusal("bad-folder", reason) from None
    for path in files:
        if path.suffix.lower() in OPENED_UNASKED and not is_inside(path, saves):
            raise Refusal(
                "outside-saves",
                f"{shown(path.name)} is a link to a file outside the saves folder, which a game "
                "in a browser may not leave. Move the file in, or the link out.",
            )
    return saves
