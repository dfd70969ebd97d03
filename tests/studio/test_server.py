import json
import signal
from pathlib import Path

import pytest

from tests.support import call, running_studio


def test_the_command_serves_on_loopback_until_ctrl_c():
    with running_studio() as (server, address):
        status, page = call(address)
        server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.communicate(timeout=20)[1]
    assert (status, address[:17], b"Generate new maze" in page) == (200, "http://127.0.0.1:", True)


def test_a_port_in_use(cli, address):
    code, _, err = cli("studio --no-browser --port", address.split(":")[-1])
    assert (code, "another --port" in err) == (1, True)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "localhost.elsewhere.example"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_only_our_own_page_is_answered(address, headers, status):
    assert call(f"{address}/api/maze", {}, **headers)[0] == status


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"size": "1000x1000"}, 413),
        ({"rooms": 900_000, "shape": "heart"}, 413),
        (b" " * 8_000_001, 413),
        (b"{", 400),
        ([], 400),
        ({"size": [[1]]}, 400),
        ({"seed": "x"}, 400),
        ({"upload": {"data": "?"}}, 400),
        ({"options": 3}, 400),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_words(address, body, status):
    answer = call(f"{address}/api/maze", body)
    assert answer[0] == status
    assert json.loads(answer[1])["error"]


def test_no_request_can_name_a_file(address):
    mask = Path("mask.txt").resolve()
    mask.write_text("...\n...\n")
    for body in (
        {"shape": str(mask)},
        {"options": {"shape": str(mask)}},
        {"text": "A", "font": str(mask)},
    ):
        status, reply = call(f"{address}/api/maze", body)
        assert (status, b"unknown" in reply) == (400, True)
    assert call(f"{address}/%2e%2e/server.py")[0] == 404
