from pathlib import PureWindowsPath

from horsegame.store.database import uri_of


def test_sqlite_is_given_no_host_for_a_windows_share():
    assert uri_of(PureWindowsPath(r"\\barn\saves\a b.sqlite")) == "file:////barn/saves/a%20b.sqlite"
    assert uri_of(PureWindowsPath(r"C:\saves\a.sqlite")) == "file:///C:/saves/a.sqlite"
