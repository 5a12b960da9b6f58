"""Drives a rooms program with Hypothesis, as a user would: CASES COMMAND..."""

import runpy
import subprocess
import sys
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

solve = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "rooms.py"))["solve"]
STEPS = st.lists(st.tuples(st.sampled_from("NESW"), st.integers(1, 9)), min_size=1, max_size=20)
judged: list[str] = []


@settings(max_examples=int(sys.argv[1]), deadline=None, database=None)
@given(STEPS, st.data())
def agrees(steps: list[tuple[str, int]], data: st.DataObject) -> None:
    room = data.draw(st.integers(1, 1 + sum(count for _, count in steps)))
    line = "".join(f"{side}{count}" for side, count in steps) + f"/{room}"
    run = subprocess.run(sys.argv[2:], input=line, capture_output=True, text=True, check=True)
    assert run.stdout.strip() == solve(line)
    judged.append(line)


agrees()
print(len(judged))
