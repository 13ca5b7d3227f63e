"""Plays through dist/cardtable.exe under Wine. Run scripts/build-release first."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from play_through import play_through

PROGRAM: Path = Path(__file__).resolve().parent.parent / "dist/cardtable.exe"
COMPILER: str = "x86_64-w64-mingw32-gcc"
# Windows 10 has this function, which Rust's standard library imports. Wine 8 does not.
RANDOM_SOURCE: str = """
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
"""


def prepare(prefix: Path) -> None:
    """Makes a Wine prefix, and adds the one DLL that an older Wine lacks."""
    subprocess.run(["wine", "wineboot", "--init"], check=True)
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        command = [COMPILER, "-shared", "-o", str(library), "-x", "c", "-", "-ladvapi32"]
        subprocess.run(command, input=RANDOM_SOURCE, text=True, check=True)


def main() -> None:
    """Runs the checks in a prefix of their own, so that nothing installed in another can help."""
    if not PROGRAM.exists():
        raise SystemExit(f"There is no {PROGRAM}. Run scripts/build-release first.")
    if not all(map(shutil.which, ["wine", "wineserver", COMPILER])):
        raise SystemExit("Install Wine and MinGW first: on Debian, wine, wine64 and gcc-mingw-w64-x86-64.")
    with tempfile.TemporaryDirectory() as prefix:
        os.environ.update(WINEPREFIX=prefix, WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
        try:
            prepare(Path(prefix))
            play_through(["wine", str(PROGRAM)])
        finally:
            subprocess.run(["wineserver", "--wait"], check=False)


if __name__ == "__main__":
    main()
