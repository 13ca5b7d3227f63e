"""What the scripts share to drive a built server from outside: its banner, and a player on the bots' port."""

import json
import re
import socket
import subprocess
import urllib.request
from typing import Any

Message = dict[str, Any]

BANNER_END: str = "Ctrl-C to stop"
TILES: list[str] = [row + column for row in "ABCD" for column in "1234"]
# A proxy from the environment must not be asked for a page on this machine.
BROWSER: urllib.request.OpenerDirector = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def find(pattern: str, text: str) -> str:
    """The pattern's group in a text that must have it."""
    match = re.search(pattern, text)
    if not match:
        raise SystemExit(f"FAILED: no {pattern} in:\n{text}")
    return match[1]


def read_banner(server: subprocess.Popen[str]) -> str:
    """What a server prints until it is open, or until it gives up."""
    banner = ""
    while server.stdout and BANNER_END not in banner and (line := server.stdout.readline()):
        banner += line
    return banner


class Bot:
    """A player on the bots' port, who keeps the latest message of each type."""

    def __init__(self, banner: str, name: str, patience_seconds: int) -> None:
        """Connects and signs in."""
        address = ("127.0.0.1", int(find(r"on port (\d+)", banner)))
        self.stream = socket.create_connection(address, patience_seconds).makefile("rw", encoding="utf-8")
        self.latest: dict[str, Message] = {}
        self.until("name")
        self.say(name)

    def hear(self, field: str, value: str) -> Message:
        """Reads up to a message that has this value in a field."""
        while line := self.stream.readline():
            message: Message = json.loads(line)
            self.latest[message["type"]] = message
            if message.get(field) == value:
                return message
        raise SystemExit(f"FAILED: the server hung up after {self.latest}")

    def until(self, prompt: str) -> None:
        """Reads up to this prompt."""
        self.hear("prompt", prompt)

    def send(self, line: str) -> None:
        """Sends a line."""
        print(line, file=self.stream, flush=True)

    def say(self, *lines: str) -> Message:
        """Answers one prompt with each line, and returns the prompt that is left open."""
        for line in lines:
            self.send(line)
            self.hear("type", "prompt")
        return self.latest["prompt"]

    def stop(self) -> None:
        """Declines another round, and waits for the farewell."""
        self.send("n")
        self.hear("type", "farewell")

    def flip(self, tile: str) -> str:
        """Turns a tile, and returns its colour."""
        self.say(tile)
        return str(self.latest["flip"]["color"])

    def finish_board(self) -> None:
        """Goes to Flip!, looks at every tile, then turns the pairs that are left."""
        self.say("/flip")
        colors = {tile: self.flip(tile) for tile in TILES}
        left = [tile["tile"] for tile in self.latest["prompt"].get("board", []) if tile["state"] != "matched"]
        self.say(*sorted(left, key=lambda tile: colors[tile]))
