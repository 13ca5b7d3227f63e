"""A bot to build on: python3 starter_bot.py HOST PORT NAME. See docs/protocol.md."""

import json
import socket
import sys
from typing import Any

ROUNDS = 20


def answer(prompt: dict[str, Any], rounds: int) -> str:
    """The line to send for a prompt. Make this smarter!"""
    if prompt["prompt"] == "name":
        return sys.argv[3]
    if prompt["prompt"] in ("bet", "table_bet"):
        return str(prompt["min"])
    if prompt["prompt"] in ("guess", "table_guess"):
        return "h" if prompt["card"] <= 7 else "l"
    return "/quit" if rounds >= ROUNDS else ""


with socket.create_connection((sys.argv[1], int(sys.argv[2]))) as server:
    rounds: int = 0
    for line in server.makefile(encoding="utf-8"):
        message: dict[str, Any] = json.loads(line)
        print(message)
        if message["type"] in ("error", "code_needed"):
            sys.exit(f'Stopped: {message["message"]} To come back to a game, use "NAME#CODE".')
        rounds += message["type"] == "result"
        if message["type"] == "prompt":
            server.sendall(f"{answer(message, rounds)}\n".encode())
