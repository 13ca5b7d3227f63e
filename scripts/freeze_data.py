"""Plays two short lessons, and keeps the data for later versions' tests: freeze_data.py BINARY FOLDER"""

import json
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from driver import BROWSER, Bot, Message, read_banner

PATIENCE_SECONDS: int = 30


def post(data: Path, route: str, body: str) -> Message:
    """Calls one of the teacher's routes."""
    address, key = ((data / f"cardtable.{name}").read_text() for name in ("console", "key"))
    request = urllib.request.Request(f"http://{address}/api/{route}", body.encode(), {"Authorization": f"Bearer {key}"})
    with BROWSER.open(request) as response:
        answer: Message = json.load(response)
    return answer


def play(data: Path, banner: str) -> Message:
    """Plays both lessons, and returns the codes and what the players were left looking at."""

    def order(name: str, **fields: object) -> None:
        post(data, "orders", json.dumps({"order": name, **fields}))

    slip = post(data, "roster/import", "Name,Student ID\nCy Young,00123\n")["slips"][0]
    cy = Bot(banner, f"{slip['name']}#{slip['code']}", PATIENCE_SECONDS)
    ada, bo, robo = (Bot(banner, name, PATIENCE_SECONDS) for name in ("Ada", "Bo", "Robo"))
    for person in (1, 2, 3):
        order("mark_bot", player=person, on=False)
    codes = {it.latest["welcome"]["name"]: it.latest["welcome"]["code"] or slip["code"] for it in (ada, bo, cy, robo)}

    cy.say("10", "h", "y", "20", "l")
    cy.stop()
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

    robo.say("10", "h")
    robo.stop()
    open_round = ada.say("10", "h", "y", "25", "/stats")
    open_board = bo.say("/flip", "a1 b2", "c3")
    return {"codes": codes, "open_round": open_round, "stats": ada.latest["stats"], "open_board": open_board}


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
                known = play(Path(data), read_banner(server))
            finally:
                server.terminate()
        (folder / "cardtable.db").write_bytes((Path(data) / "cardtable.db").read_bytes())
        (folder / "known.json").write_text(json.dumps(known) + "\n")
        for table in ("players", "rounds", "boards"):
            export = subprocess.check_output([*command, "export", table, "--lesson", "all", "--format", "json"])
            (folder / f"{table}.json").write_bytes(export)


if __name__ == "__main__":
    main()
