"""Checks a built program from outside: both games, the page, the console, and a restart after a kill.

Usage: python3 scripts/play_through.py PROGRAM
"""

import json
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
from typing import Any

Message = dict[str, Any]

PATIENCE_SECONDS: int = 60
TILES: list[str] = [row + column for row in "ABCD" for column in "1234"]
# A proxy from the environment must not be asked for a page on this machine.
BROWSER: urllib.request.OpenerDirector = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def expect(holds: object, claim: str) -> None:
    """Prints a claim that holds, or stops at one that does not."""
    if not holds:
        raise SystemExit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def find(pattern: str, text: str) -> str:
    """The pattern's group in a text that must have it."""
    match = re.search(pattern, text)
    if not match:
        raise SystemExit(f"FAILED: no {pattern} in:\n{text}")
    return match[1]


def get(url: str, key: str = "") -> tuple[int, str]:
    """A page's status and text."""
    request = urllib.request.Request(url, headers={"Authorization": f"Bearer {key}"} if key else {})
    try:
        with BROWSER.open(request, timeout=PATIENCE_SECONDS) as response:
            return response.status, response.read().decode()
    except urllib.error.HTTPError as error:
        return error.code, ""


class Bot:
    """A player on the bots' port, who keeps the latest message of each type."""

    def __init__(self, banner: str) -> None:
        address = ("127.0.0.1", int(find(r"on port (\d+)", banner)))
        self.stream = socket.create_connection(address, PATIENCE_SECONDS).makefile("rw", encoding="utf-8")
        self.latest: dict[str, Message] = {}
        self.listen()

    def listen(self) -> Message:
        """Reads up to the next prompt."""
        while line := self.stream.readline():
            message: Message = json.loads(line)
            self.latest[message["type"]] = message
            if message["type"] == "prompt":
                return message
        raise SystemExit(f"FAILED: the server hung up after {self.latest}")

    def say(self, line: str) -> Message:
        """Answers a prompt, and returns the next one."""
        print(line, file=self.stream, flush=True)
        return self.listen()

    def flip(self, tile: str) -> str:
        """Turns a tile, and returns its colour."""
        self.say(tile)
        return str(self.latest["flip"]["color"])

    def finish_board(self) -> None:
        """Looks at every tile, then turns the pairs that are left."""
        colors = {tile: self.flip(tile) for tile in TILES}
        left = [tile["tile"] for tile in self.latest["prompt"].get("board", []) if tile["state"] != "matched"]
        for tile in sorted(left, key=lambda tile: colors[tile]):
            self.flip(tile)


@contextmanager
def serving(program: list[str], folder: str) -> Iterator[str]:
    """Runs the server on free loopback ports, gives its banner, and kills it without warning."""
    command = [*program, "--data", "data", "--listen", "127.0.0.1:0", "--console", "127.0.0.1:0"]
    with subprocess.Popen(
        command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            banner = ""
            while server.stdout and "Ctrl-C to stop" not in banner and (line := server.stdout.readline()):
                banner += line
            expect("Ctrl-C to stop" in banner, "the server starts")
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
            ada = Bot(banner)
            ada.say("Ada")
            code = ada.latest["welcome"]["code"]
            ada.say("/flip")
            ada.finish_board()
            expect("board_finished" in ada.latest, "a bot finishes a Flip! board")
            for line in ["/guess", "10", "h"]:
                ada.say(line)
            expect(ada.latest["result"]["stake"] == 10, "a bot plays a round of the Guessing Game")
            for line in ["y", "5", "/stats"]:
                ada.say(line)
            key = check_console(program, folder)
        with serving(program, folder) as banner:
            again = Bot(banner)
            again.say(f"Ada#{code}")
            expect(again.latest["card"] == ada.latest["card"], "the open round and balance outlive a kill")
            again.say("/stats")
            expect(again.latest["stats"] == ada.latest["stats"], "so does the record of both games")
            expect(check_console(program, folder) == key, "so does the teacher's key")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    play_through([os.path.abspath(sys.argv[1])])
