import os

import pytest

from horsegame import Refusal
from horsegame.content.kinds import kind_of
from horsegame.content.text import read_text, typed_path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["@-.", "a = É", "a = ÉÉ×÷ ½ €", "a = “Bob’s” — £5…", "a = Größe"])
def test_a_short_file_is_read_in_each_encoding_that_the_manual_names(written, text, encoding):
    assert read_text(written(text.encode(encoding)), 100) == text


NAMES = {
    "cp1252": ["Café Dash", "Déjà Vu", "Zoë", "Mañana", "Jäätelö", "Þýðing", "£5 Sweep", "Città"],
    "cp1251": ["Скачки", "Большой приз", "Звёздочка", "Перегони", "Репа"],
    "cp1253": ["Ιπποδρομία", "Πήγασος", "Μεγάλο βραβείο"],
}


@pytest.mark.parametrize("encoding", NAMES)
@pytest.mark.parametrize(
    "layout", ['name = "{}"\nsections = ["hill", "ford"]', '[names]\nadd_nouns = ["Turnip", "{}"]']
)
def test_one_name_in_a_windows_code_page_keeps_its_letters(written, encoding, layout):
    for name in NAMES[encoding]:
        text = layout.format(name)
        assert read_text(written(text.encode(encoding)), 100) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be"])
def test_the_end_of_file_mark_that_dos_adds_is_dropped(written, encoding):
    mark = "\ufeff" if "16" in encoding else ""
    assert read_text(written(f"{mark}a = 1\r\n\x1a".encode(encoding)), 100) == "a = 1\n"


def test_an_accent_far_into_a_long_file_is_read(written):
    text = "# padding\n" * 30_000 + 'name = "Café"'
    assert read_text(written(text.encode("cp1252")), 2**20) == text


@pytest.mark.parametrize("raw", ["a = 1".encode("utf-16-le"), b"\x89PNG\0\0", b"a = \x81"])
def test_other_bytes_are_refused(written, raw):
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        read_text(written(raw), 100)


@pytest.mark.skipif(os.sep != "/", reason="only these terminals escape a path")
def test_a_dragged_path_loses_its_backslashes_unless_the_file_has_them(tmp_path):
    assert typed_path(rf"{tmp_path}/Bob\'s\ rules\ \(2\).toml ").name == "Bob's rules (2).toml"
    (odd := tmp_path / r"a\ b").touch()
    assert typed_path(str(odd)) == odd


def test_a_windows_path_keeps_its_backslashes(monkeypatch):
    monkeypatch.setattr(os, "sep", "\\")
    assert str(typed_path(r"\\barn\(old)\ rules.toml")) == r"\\barn\(old)\ rules.toml"


@pytest.mark.parametrize(
    "text", ["// by me@barn\ndebt = off", "[quirks.a]\nabout = '''\n@ home'''"]
)
def test_an_at_sign_does_not_make_a_ruleset_a_map(written, text):
    assert kind_of(str(written(text))) == "ruleset"
