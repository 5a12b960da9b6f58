"""A right solution to rooms: lay out every room in whole numbers, then scan them.

Judge it with: doukaku check rooms -- python3 examples/rooms.py
"""

import sys
from math import prod

Rect = tuple[int, int, int, int]  # west, north, east, south


def lay_out(plan: str) -> list[Rect]:
    steps = [(plan[i], int(plan[i + 1])) for i in range(0, len(plan), 2)]
    unit = prod(count for _, count in steps)  # so that every division is exact
    west, north, east, south = 0, 0, unit, unit
    rooms = [(west, north, east, south)]
    for side, count in steps:
        if side in "NS":
            size = (east - west) // count
            y = north - size if side == "N" else south
            for x in range(west, east, size):
                rooms.append((x, y, x + size, y + size))
            north, south = min(north, y), max(south, y + size)
        else:
            size = (south - north) // count
            x = west - size if side == "W" else east
            for y in range(north, south, size):
                rooms.append((x, y, x + size, y + size))
            west, east = min(west, x), max(east, x + size)
    return rooms


def solve(line: str) -> str:
    plan, room = line.split("/")
    rooms = lay_out(plan)
    west, north, east, south = rooms[int(room) - 1]
    return ",".join(
        str(number)
        for number, (w, n, e, s) in enumerate(rooms, 1)
        if ((e == west or w == east) and n < south and north < s)
        or ((s == north or n == south) and w < east and west < e)
    )


if __name__ == "__main__":
    for line in sys.stdin:
        print(solve(line.strip()))
