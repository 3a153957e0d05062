"""Which requests the server answers."""

import re

import aiohttp
import pytest

from horsegame.serve.guard import own_hosts
from tests.support.browser import serving

PATHS = ["/", "/ws", "/download/any", "/static/js/textual.js", "/nowhere"]
HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served")) as served:
        yield served


@pytest.fixture
async def client(served):
    async with aiohttp.ClientSession(served.url) as session:
        yield session


async def statuses(client, headers):
    found = set()
    for path in PATHS:
        handshake = HANDSHAKE if path == "/ws" else {}
        async with client.get(path, headers=headers | handshake) as response:
            found.add(response.status)
    return found


@pytest.mark.parametrize(
    "host",
    ["other.example:{}", "localhost.other.example:{}", "127.0.0.1:{}0", "localhost", "0.0.0.0:{}"],
)
async def test_a_request_for_another_host_is_refused(served, client, host):
    host = host.format(served.port)
    assert await statuses(client, {"Host": host}) == {403}
    assert await statuses(client, {"Host": host, "Origin": f"http://{host}"}) == {403}


@pytest.mark.parametrize(
    "origin",
    [
        "http://other.example",
        "http://127.0.0.1:{}.other.example",
        "http://127.0.0.1",
        "https://127.0.0.1:{}",
        "null",
        "",
    ],
)
async def test_a_request_from_another_site_is_refused(served, client, origin):
    assert await statuses(client, {"Origin": origin.format(served.port)}) == {403}


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
async def test_the_page_and_its_websocket_answer_to_both_names(served, client, name):
    host = f"{name}:{served.port}"
    async with client.get("/", headers={"Host": host}) as response:
        assert f'"ws://{host}/ws"' in await response.text()
    async with client.ws_connect("/ws", headers={"Host": host}, origin=f"http://{host}") as tab:
        assert await tab.receive_bytes(timeout=60)


def test_port_80_need_not_be_spelt_out():
    assert "localhost" in own_hosts(80)


async def test_the_page_needs_nothing_from_another_host(served, client):
    async with client.get("/") as response:
        page = await response.text()
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert re.findall(r"//[^/]*", page) == [f"//127.0.0.1:{served.port}"]
    needed = re.findall(r'"(/[^"]+)"', page)
    assert needed
    for path in needed:
        async with client.get(path) as response:
            assert response.status == 200, path


async def test_no_other_site_may_frame_it(client):
    for path in PATHS:
        async with client.get(path) as response:
            assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


async def test_the_font_size_is_only_ever_a_number(client):
    for asked, size in (("20", 20), ('"><b>', 16)):
        async with client.get("/", params={"fontsize": asked}) as response:
            assert f'data-font-size="{size}"' in await response.text()
