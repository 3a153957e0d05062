"""Handing the player a file: saved from a terminal, and downloaded in a browser."""

import re
from io import BytesIO

from horsegame.ui.widgets.dialogs import save_as_dialog
from horsegame.ui.widgets.page import Page


def export(page: Page, stem: str, suffix: str, text: str) -> None:
    """Ask where to save some text or, in a browser, send it as a download."""
    if page.app.is_web:
        download(page, stem + suffix, text.encode("utf-8"))
    else:
        page.app.push_screen(save_as_dialog(page.host, stem, suffix, text))


def download(page: Page, name: str, content: bytes) -> None:
    """Send a file to the browser. Nothing is written on the way."""
    name = re.sub(r"[/\\]", "-", name)  # Textual would keep only what follows a slash.
    page.app.deliver_binary(
        BytesIO(content), save_filename=name, mime_type="application/octet-stream"
    )
    page.host.toast(f"Sent {name} to your browser's downloads.")
