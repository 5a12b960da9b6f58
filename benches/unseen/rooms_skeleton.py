"""A correct, model-written solution to the rooms puzzle, in parts that rooms.py overrides."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from runner import Solution

Number = Fraction | float
Span = tuple[Number, Number]


class Room(NamedTuple):
    number: int
    step: int  # The extension that added it, from 1; 0 for the first room.
    x: Span  # West to east.
    y: Span  # North to south.


@dataclass
class House:
    x: Span
    y: Span
    rooms: list[Room]


def steps(plan: str) -> list[tuple[str, int]]:
    return [(plan[i], int(plan[i + 1])) for i in range(0, len(plan), 2)]


class Rooms(Solution):
    unit: Number = Fraction(1)
    house: House

    def solve(self, line: str) -> str:
        plan, number = line.split("/")
        self.house = self.build(plan)
        return ",".join(self.neighbours(int(number)))

    def build(self, plan: str) -> House:
        span = (self.unit * 0, self.unit)
        house = House(span, span, [Room(1, 0, span, span)])
        for side, count in steps(plan):
            self.extend(house, side, count)
        return house

    def extend(self, house: House, side: str, count: int) -> None:
        wall, (low, high) = (house.y, house.x) if side in "EW" else (house.x, house.y)
        size = self.size(wall, count)
        depth = (low - size, low) if side in "NW" else (high, high + size)
        step = house.rooms[-1].step + 1
        for part in pairwise(self.cuts(wall, count)):
            x, y = (depth, part) if side in "EW" else (part, depth)
            house.rooms.append(Room(len(house.rooms) + 1, step, x, y))
        grown = (min(low, depth[0]), max(high, depth[1]))
        house.x, house.y = (grown, wall) if side in "EW" else (wall, grown)

    def size(self, wall: Span, count: int) -> Number:
        return (wall[1] - wall[0]) / count

    def cuts(self, wall: Span, count: int) -> list[Number]:
        size = self.size(wall, count)
        return [wall[0] + size * i for i in range(count)] + [wall[1]]

    def neighbours(self, number: int) -> list[str]:
        me = self.house.rooms[number - 1]
        return [str(room.number) for room in self.candidates(me) if self.adjacent(me, room)]

    def candidates(self, me: Room) -> Iterable[Room]:
        return (room for room in self.house.rooms if room is not me)

    def adjacent(self, a: Room, b: Room) -> bool:
        return (self.meet(a.x, b.x) and self.overlap(a.y, b.y)) or (
            self.meet(a.y, b.y) and self.overlap(a.x, b.x)
        )

    def meet(self, a: Span, b: Span) -> bool:
        return self.same(a[1], b[0]) or self.same(a[0], b[1])

    def overlap(self, a: Span, b: Span) -> bool:
        low, high = max(a[0], b[0]), min(a[1], b[1])
        return low < high and not self.same(low, high)

    def same(self, a: Number, b: Number) -> bool:
        return a == b
