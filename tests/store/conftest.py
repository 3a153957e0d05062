import pytest

from horsegame.store.export import import_campaign
from horsegame.store.folder import Folder


@pytest.fixture
def bring_in(tmp_path):
    def bring_in(content, name="Copy"):
        path = tmp_path / "shared.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_campaign(path, Folder(), name)

    return bring_in
