"""Follows the third lesson of docs/lessons.md in a copy of the source, and plays the game that it adds."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
STEP: re.Pattern[str] = re.compile(r"^// (src/\S+), (?:a new file|below: (.+))\n", re.MULTILINE)
TYPED: str = "Ada\n/coin\nedge\nheads\n/guess\n/quit\n"
EXPECTED: list[str] = ["Heads or tails?> Type heads or tails.", "Your streak is ", "Thanks for playing"]


def follow(block: str, copy: Path) -> None:
    """Makes the edits of one code block."""
    parts = STEP.split(block)[1:]
    for name, anchor, code in zip(parts[::3], parts[1::3], parts[2::3]):
        lines = (copy / name).read_text().splitlines(keepends=True) if anchor else []
        below = [line.strip() for line in lines].index(anchor) + 1 if anchor else 0
        (copy / name).write_text("".join([*lines[:below], code, *lines[below:]]))


def main() -> None:
    """Builds the copy in a folder that keeps its dependencies from run to run."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "cardtable"
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns("target", "dist", "node_modules", ".git"))
        for block in re.findall(r"```rust\n(.*?)```", (ROOT / "docs/lessons.md").read_text(), re.DOTALL):
            follow(block, copy)
        env = {"CARGO_TARGET_DIR": str(ROOT / "target/lesson")} | dict(os.environ)
        command = ["cargo", "run", "--quiet", "--locked", "--", "play", "--data", f"{folder}/data"]
        game = subprocess.check_output(command, cwd=copy, env=env, input=TYPED, text=True)
    print(game)
    missing = [words for words in EXPECTED if words not in game]
    if missing:
        raise SystemExit(f"The game never said: {missing}")


if __name__ == "__main__":
    main()
