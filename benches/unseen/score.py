"""Scores `doukaku check`, with its default options, on the wrong solutions in this folder.

Run it with the path of a release build: python3 benches/unseen/score.py target/release/doukaku
"""

import json
import subprocess
import sys
from pathlib import Path


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def length(inputs: list[str]) -> int:
    """The steps or rolls of the longest input."""
    return max(text.index("/") // 2 if "/" in text else len(text) for text in inputs)


def main(doukaku: str) -> None:
    total = caught = near = 0
    print("| Puzzle | Mistake | Witness | Found | At case |\n|---|---|--:|--:|--:|")
    for puzzle in ("rooms", "dice"):
        program = (sys.executable, str(Path(__file__).with_name(f"{puzzle}.py")))
        for wrong in map(json.loads, output(*program, "--list").splitlines()):
            check = (doukaku, "check", puzzle, "--json", "--no-regressions")
            report = json.loads(output(*check, "--", *program, wrong["name"]))
            known = length(wrong["witness"])
            found = length(report["failure"]["inputs"]) if report["failure"] else None
            total += 1
            caught += found is not None
            near += found is not None and found <= 1.25 * known
            cells = (puzzle, wrong["mistake"], known, found or "-", report["cases"])
            print("|", " | ".join(map(str, cells)), "|", flush=True)
    print(f"\nCaught {caught} of {total}; {near} are at most 25% longer than their witness.")


if __name__ == "__main__":
    main(sys.argv[1])
