"""The command line shared by the model-written wrong solutions in this directory."""

import json
import re
import sys
from collections.abc import Sequence


class Solution:
    """A program with one mistake, which its docstring names. One instance serves one process."""

    witness = ""
    """Inputs for one process, separated by spaces. The last gets a wrong answer or raises."""

    def solve(self, line: str) -> str:
        raise NotImplementedError


def main(solutions: Sequence[type[Solution]]) -> None:
    """List the solutions (`--list`), or let the named one answer each line of standard input."""
    named = {re.sub(r"\B(?=[A-Z])", "-", cls.__name__).lower(): cls for cls in solutions}
    if sys.argv[1:] == ["--list"]:
        for name, cls in named.items():
            mistake = (cls.__doc__ or "").rstrip(".")
            print(json.dumps({"name": name, "mistake": mistake, "witness": cls.witness.split()}))
    elif len(sys.argv) == 2 and sys.argv[1] in named:
        solution = named[sys.argv[1]]()
        for line in sys.stdin:
            print(solution.solve(line.strip()), flush=True)
    else:
        sys.exit(f"usage: {sys.argv[0]} --list | NAME\nnames: {', '.join(named)}")
