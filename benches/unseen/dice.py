"""Deliberately wrong, model-written solutions to the dice puzzle (サイコロを転がす).

Each has one mistake, passes every official sample and fails on its witness.
`python3 dice.py NAME` answers one input a line; `python3 dice.py --list` describes them all.
"""

import math
import zlib
from itertools import groupby

from runner import Solution, main

Die = tuple[int, int, int]  # The top, north and west faces.
START: Die = (1, 2, 3)


def roll(die: Die, way: str) -> Die:
    top, north, west = die
    if way in "NS":
        return (7 - north, top, west) if way == "N" else (north, 7 - top, west)
    return (west, north, 7 - top) if way == "E" else (7 - west, north, top)


def walk(die: Die, ways: str) -> tuple[Die, str]:
    """The die after the rolls, and the top face after each of them."""
    tops = []
    for way in ways:
        die = roll(die, way)
        tops.append(str(die[0]))
    return die, "".join(tops)


class LongRunCut(Solution):
    """Slices a run of equal rolls out of just two full turns."""

    witness = "N" * 9

    def solve(self, line: str) -> str:
        die, out = START, "1"
        for way, run in groupby(line):
            length = len(list(run))
            out += (walk(die, way * 4)[1] * 2)[:length]
            die = walk(die, way * (length % 4))[0]
        return out


class AnswerAsInteger(Solution):
    """Collects the answer in an integer, which Python will not print past 4300 digits."""

    witness = "N" * 4300

    def solve(self, line: str) -> str:
        die, out = START, 1
        for way in line:
            die = roll(die, way)
            out = out * 10 + die[0]
        return str(out)


class PeriodOfFour(Solution):
    """Assumes that four repeats of any pattern bring the die back."""

    witness = "NE" * 5

    def solve(self, line: str) -> str:
        period = (line * 2).find(line, 1)
        tops = walk(START, line[: 4 * period])[1]
        return "1" + "".join(tops[i % len(tops)] for i in range(len(line)))


class UndoRing(Solution):
    """Undoes opposite rolls from a ring of eight states that deeper rolls overwrite."""

    witness = "N" * 7 + "EW" + "S" * 7

    def solve(self, line: str) -> str:
        ring, out = [START] * 8, "1"
        path: list[str] = []
        for way in line:
            if path and path[-1] + way in ("NS", "SN", "EW", "WE"):
                path.pop()
            else:
                ring[(len(path) + 1) % 8] = roll(ring[len(path) % 8], way)
                path.append(way)
            out += str(ring[len(path) % 8][0])
        return out


class RoundedRightAngle(Solution):
    """Rotates by 1.571 radians, so the die slowly tilts."""

    witness = "N" * 3857

    def solve(self, line: str) -> str:
        cos, sin = math.cos(1.571), math.sin(1.571)
        normals = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]  # Up, north, west.
        out = "1"
        for way in line:
            axis, turn = 1 if way in "NS" else 2, sin if way in "NW" else -sin
            for v in normals:
                v[0], v[axis] = cos * v[0] - turn * v[axis], turn * v[0] + cos * v[axis]
            face = max((1, 2, 3), key=lambda face: abs(normals[face - 1][0]))
            out += str(face if normals[face - 1][0] > 0 else 7 - face)
        return out


class BlockChecksum(Solution):
    """Remembers blocks of sixteen rolls by their CRC-32 alone."""

    witness = "NWSNEEWWWEWWEEESSWENENNWWWNSNESN"

    def solve(self, line: str) -> str:
        known: dict[tuple[Die, int], tuple[Die, str]] = {}
        die, out = START, "1"
        for i in range(0, len(line), 16):
            block = line[i : i + 16]
            key = (die, zlib.crc32(block.encode()))
            if key not in known:
                known[key] = walk(die, block)
            die, tops = known[key]
            out += tops
        return out


class BlockByTopFace(Solution):
    """Recognises a repeated block of rolls by the top face, ignoring the die's heading."""

    witness = "NNNEENNNNEEN"

    def solve(self, line: str) -> str:
        die, out = START, "1"
        last, tops, after = (0, ""), "", START
        for i in range(0, len(line), 6):
            key = (die[0], line[i : i + 6])
            if key != last:
                last, (after, tops) = key, walk(die, key[1])
            die, out = after, out + tops
        return out


class PackedKey(Solution):
    """Caches answers by the rolls read in base four, which drops leading zeros."""

    witness = "N NN"

    def __init__(self) -> None:
        self.answers: dict[int, str] = {}

    def solve(self, line: str) -> str:
        key = int("0" + line.translate(str.maketrans("NESW", "0123")), 4)
        if key not in self.answers:
            self.answers[key] = "1" + walk(START, line)[1]
        return self.answers[key]


class StaleCheckpoint(Solution):
    """Resumes from the previous input's checkpoints, but never replaces an older one."""

    witness = f"{'N' * 32} {'N' * 31}E {'N' * 31}E"

    def __init__(self) -> None:
        self.previous = ""
        self.checkpoints = {0: (START, "1")}

    def solve(self, line: str) -> str:
        done = 0
        while done + 32 <= len(line) and line[done : done + 32] == self.previous[done : done + 32]:
            done += 32
        die, out = self.checkpoints[done]
        for i in range(done, len(line), 32):
            die, tops = walk(die, line[i : i + 32])
            out += tops
            self.checkpoints.setdefault(len(out) - 1, (die, out))
        self.previous = line
        return out


if __name__ == "__main__":
    main(Solution.__subclasses__())
