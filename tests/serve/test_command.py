"""What `horsegame serve` says when it cannot start."""

import socket
import sys

import pytest

from horsegame.cli import main


@pytest.mark.parametrize("port", ["65536", "-1", "eighty", "80.5", ""])
def test_a_port_out_of_range_is_bad_usage(port, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["serve", f"--port={port}"])
    assert stopped.value.code == 2
    assert "--port: must be a whole number from 0 to 65535" in capsys.readouterr().err


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 1
    assert f"Port {port} is already in use. Choose another" in capsys.readouterr().err


def test_it_listens_on_loopback_only(monkeypatch):
    addresses = []

    async def note_address(saves, listener, ready):
        addresses.append(listener.getsockname()[0])

    monkeypatch.setattr("horsegame.serve.server.serve_games", note_address)
    with pytest.raises(SystemExit):
        main(["serve", "--port", "0"])
    assert addresses == ["127.0.0.1"]


def test_without_the_extra_it_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.delitem(sys.modules, "horsegame.serve.server", raising=False)
    monkeypatch.setitem(sys.modules, "textual_serve.server", None)
    assert main(["serve", "--port", "0"]) == 1
    assert 'pip install -e ".[serve]"' in capsys.readouterr().err


def test_a_file_is_no_saves_folder(saves, capsys):
    saves.write_text("not a folder")
    assert main(["serve", "--port", "0"]) == 1
    assert f"Cannot use {saves} for saves" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["Farm.sqlite", "progress.db", "settings.json"])
def test_a_save_that_links_out_of_the_folder_is_named(saves, capsys, name):
    saves.mkdir()
    (saves / name).symlink_to(saves.parent / name)
    assert main(["serve", "--port", "0"]) == 1
    assert f"{name} is a link to a file outside the saves folder" in capsys.readouterr().err
