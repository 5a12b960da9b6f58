"""A wrong solution to rooms that passes all 76 official samples: floats with a tolerance.

Judge it with: doukaku check rooms -- python3 examples/rooms_float.py
"""

import sys

EPSILON = 1e-9


def solve(line: str) -> str:
    plan, room = line.split("/")
    low, high = [0.0, 0.0], [1.0, 1.0]
    squares = [([0.0, 0.0], 1.0)]  # north-west corner, and side
    for side, count in zip(plan[::2], map(int, plan[1::2])):
        along, across = (0, 1) if side in "NS" else (1, 0)
        size = (high[along] - low[along]) / count
        for i in range(count):
            corner = [0.0, 0.0]
            corner[along] = low[along] + i * size
            corner[across] = low[across] - size if side in "NW" else high[across]
            squares.append((corner, size))
        if side in "NW":
            low[across] -= size
        else:
            high[across] += size

    mine, my_size = squares[int(room) - 1]
    found = []
    for number, (corner, size) in enumerate(squares, 1):
        overlaps = [min(a + my_size, b + size) - max(a, b) for a, b in zip(mine, corner)]
        if abs(min(overlaps)) < EPSILON < max(overlaps):
            found.append(str(number))
    return ",".join(found)


for line in sys.stdin:
    print(solve(line.strip()))
