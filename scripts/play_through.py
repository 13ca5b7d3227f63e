"""Checks a built program from outside: both games, the page, the console, and a restart after a kill.

Usage: python3 scripts/play_through.py PROGRAM
"""

import os
import re
import socket
import subprocess
import sys
import tempfile
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager

from driver import BANNER_END, BROWSER, Bot, find, read_banner

PATIENCE_SECONDS: int = 60


def expect(holds: object, claim: str) -> None:
    """Prints a claim that holds, or stops at one that does not."""
    if not holds:
        raise SystemExit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def get(url: str, key: str = "") -> tuple[int, str]:
    """A page's status and text."""
    request = urllib.request.Request(url, headers={"Authorization": f"Bearer {key}"} if key else {})
    try:
        with BROWSER.open(request, timeout=PATIENCE_SECONDS) as response:
            return response.status, response.read().decode()
    except urllib.error.HTTPError as error:
        return error.code, ""


@contextmanager
def serving(program: list[str], folder: str) -> Iterator[str]:
    """Runs the server on free loopback ports, gives its banner, and kills it without warning."""
    command = [*program, "--data", "data", "--listen", "127.0.0.1:0", "--console", "127.0.0.1:0"]
    with subprocess.Popen(
        command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            banner = read_banner(server)
            expect(BANNER_END in banner, "the server starts")
            yield banner
        finally:
            server.kill()


def check_page(url: str, name: str) -> None:
    """Loads a page, and the scripts and styles that it names."""
    status, page = get(url)
    files = re.findall(r'(?:src|href)="/?([^":]+\.(?:js|css))"', page)
    expect(status == 200 and files and all(get(url + file)[0] == 200 for file in files), f"{name} and its files load")


def check_console(program: list[str], folder: str) -> str:
    """Opens the console through `cardtable teacher`, and returns the link's key."""
    said = subprocess.check_output([*program, "teacher", "--data", "data"], cwd=folder, encoding="utf-8")
    url, key = "http://127.0.0.1:" + find(r"localhost:(\d+/)", said), find(r"#key=(\S+)", said)
    check_page(url, "the console")
    expect(get(url + "api/class")[0] in (401, 403), "the console refuses a visitor with no key")
    expect('"Ada"' in get(url + "api/class", key)[1], "the console lists the player")
    return key


def check_text_port(banner: str) -> None:
    """Plays a round as nc would."""
    address = ("127.0.0.1", int(find(r"nc 127\.0\.0\.1 (\d+)", banner)))
    with socket.create_connection(address, PATIENCE_SECONDS) as terminal:
        terminal.sendall(b"Grace\n10\nh\nn\n")
        expect(b"Thanks for playing, Grace" in terminal.makefile("rb").read(), "a terminal plays a game")


def play_through(program: list[str]) -> None:
    """Runs every check in an empty folder, far from the source."""
    with tempfile.TemporaryDirectory() as folder:
        with serving(program, folder) as banner:
            url = find(r"(http://127\.0\.0\.1:\d+/)", banner)
            check_page(url, "the page")
            expect(get(url + "healthz") == (200, "ok\n"), "/healthz answers")
            check_text_port(banner)
            ada = Bot(banner, "Ada", PATIENCE_SECONDS)
            code = ada.latest["welcome"]["code"]
            ada.finish_board()
            expect("board_finished" in ada.latest, "a bot finishes a Flip! board")
            ada.say("/guess", "10", "h")
            expect(ada.latest["result"]["stake"] == 10, "a bot plays a round of the Guessing Game")
            ada.say("y", "5", "/stats")
            key = check_console(program, folder)
        with serving(program, folder) as banner:
            again = Bot(banner, f"Ada#{code}", PATIENCE_SECONDS)
            expect(again.latest["card"] == ada.latest["card"], "the open round and balance outlive a kill")
            again.say("/stats")
            expect(again.latest["stats"] == ada.latest["stats"], "so does the record of both games")
            expect(check_console(program, folder) == key, "so does the teacher's key")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    play_through([os.path.abspath(sys.argv[1])])
