import pytest


@pytest.fixture
def written(tmp_path):
    def written(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return written
