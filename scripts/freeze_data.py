"""Plays two short lessons, and keeps the data for later versions' tests: freeze_data.py BINARY FOLDER"""

import json
import socket
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

Message = dict[str, Any]
PATIENCE_SECONDS: int = 30


class Player:
    """A connection to the bots' port. The teacher's order `mark_bot` can make a person of it."""

    def __init__(self, port: int, line: str) -> None:
        """Connects and signs in."""
        self.stream = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS).makefile("rw")
        self.last: dict[str, Message] = {}
        self.until("name")
        self.say(line)

    def until(self, prompt: str | None = None) -> Message:
        """Reads up to this prompt, or any prompt, or a farewell. It keeps the last message of each type."""
        while True:
            message: Message = json.loads(self.stream.readline())
            self.last[message["type"]] = message
            if message["type"] == "farewell" or (message["type"] == "prompt" and prompt in (None, message["prompt"])):
                return message

    def send(self, line: str) -> None:
        """Sends a line."""
        print(line, file=self.stream, flush=True)

    def say(self, *lines: str) -> Message:
        """Answers one prompt with each line, and returns the prompt that is left open."""
        for line in lines:
            self.send(line)
            prompt = self.until()
        return prompt

    def finish_board(self) -> None:
        """Looks at every tile, and then turns over the pairs."""
        tiles: dict[str, list[str]] = {}
        for tile in self.say("/flip")["board"]:
            prompt = self.say(tile["tile"])
            tiles.setdefault(self.last["flip"]["color"], []).append(tile["tile"])
        matched = {tile["color"] for tile in prompt.get("board", []) if tile["state"] == "matched"}
        self.say(*(" ".join(pair) for color, pair in tiles.items() if color not in matched))


def post(data: Path, route: str, body: str) -> Message:
    """Calls one of the teacher's routes."""
    address, key = ((data / f"cardtable.{name}").read_text() for name in ("console", "key"))
    request = urllib.request.Request(f"http://{address}/api/{route}", body.encode(), {"Authorization": f"Bearer {key}"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        answer: Message = json.load(response)
    return answer


def play(data: Path, port: int) -> Message:
    """Plays both lessons, and returns the codes and what the players were left looking at."""

    def order(name: str, **fields: object) -> None:
        post(data, "orders", json.dumps({"order": name, **fields}))

    slip = post(data, "roster/import", "Name,Student ID\nCy Young,00123\n")["slips"][0]
    cy = Player(port, f"{slip['name']}#{slip['code']}")
    ada, bo, robo = (Player(port, name) for name in ("Ada", "Bo", "Robo"))
    for person in (1, 2, 3):
        order("mark_bot", player=person, on=False)
    codes = {it.last["welcome"]["name"]: it.last["welcome"]["code"] or slip["code"] for it in (ada, bo, cy, robo)}

    cy.say("10", "h", "y", "20", "l", "n")
    robo.say("5", "l", "y", "15")
    ada.finish_board()
    ada.say("n")
    order("new_lesson", settings={"start": 200})
    for player in (ada, bo, robo):
        player.until("bet")

    order("start_table", rounds=1, seconds=PATIENCE_SECONDS)
    for prompt, lines in (("table_bet", ("20", "50", "pass")), ("table_guess", ("h", "l")), ("table_over", ("",) * 3)):
        for player, line in zip((ada, bo, robo), lines):
            player.until(prompt)
            player.send(line)
    for player in (ada, bo, robo):
        player.until("bet")

    robo.say("10", "h", "n")
    open_round = ada.say("10", "h", "y", "25", "/stats")
    open_board = bo.say("/flip", "a1 b2", "c3")
    return {"codes": codes, "open_round": open_round, "stats": ada.last["stats"], "open_board": open_board}


def main() -> None:
    """Runs a server in a temporary folder, and copies its data and exports."""
    binary, folder = sys.argv[1], Path(sys.argv[2])
    if (folder / "cardtable.db").exists():
        raise SystemExit(f"{folder} has a released database already. Name a new folder.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        command = [binary, "--data", data]
        with subprocess.Popen([*command, "--listen", "127.0.0.1:0"], stdout=subprocess.PIPE, text=True) as server:
            try:
                banner = ""
                for line in server.stdout or []:
                    banner += line
                    if "Ctrl-C to stop" in line:
                        break
                known = play(Path(data), int(banner.split(" on port ")[1].split(".")[0]))
            finally:
                server.terminate()
        (folder / "cardtable.db").write_bytes((Path(data) / "cardtable.db").read_bytes())
        (folder / "known.json").write_text(json.dumps(known) + "\n")
        for table in ("players", "rounds", "boards"):
            export = subprocess.check_output([*command, "export", table, "--lesson", "all", "--format", "json"])
            (folder / f"{table}.json").write_bytes(export)


if __name__ == "__main__":
    main()
