"""Deliberately wrong, model-written solutions to the rooms puzzle (増築の果ての隣室).

Each has one mistake, passes every official sample and fails on its witness.
`python3 rooms.py NAME` answers one input a line; `python3 rooms.py --list` describes them all.
"""

from collections.abc import Iterable
from itertools import groupby, islice

from rooms_skeleton import House, Number, Room, Rooms, Span, steps
from runner import main


class LastRoomRejected(Rooms):
    """The range check on the room number is off by one."""

    witness = "E1/2"

    def neighbours(self, number: int) -> list[str]:
        if number not in range(1, len(self.house.rooms)):
            raise ValueError(f"no room {number}")
        return super().neighbours(number)


class NearbyStepsOnly(Rooms):
    """Looks for neighbours only within twenty steps of the room's own."""

    witness = "E1" * 20 + "N1/1"

    def candidates(self, me: Room) -> Iterable[Room]:
        return (room for room in super().candidates(me) if abs(room.step - me.step) <= 20)


class NeighbourLimit(Rooms):
    """Stops at 36 neighbours, assuming at most nine on each side."""

    witness = "W9N1S1S1W1S9N9W9/14"

    def neighbours(self, number: int) -> list[str]:
        me = self.house.rooms[number - 1]
        found = (room for room in self.candidates(me) if self.adjacent(me, room))
        return [str(room.number) for room in islice(found, 4 * 9)]


class PaddedSort(Rooms):
    """Sorts room numbers as text padded to three digits."""

    witness = "E9" * 111 + "/999"

    def neighbours(self, number: int) -> list[str]:
        return sorted(super().neighbours(number), key=lambda text: text.zfill(3))


class RepeatedStepShift(Rooms):
    """Copies a repeated step from the first strip of the run, always one room further out."""

    witness = "E1E1E1/2"

    def build(self, plan: str) -> House:
        house = super().build("")
        for (side, count), run in groupby(steps(plan)):
            self.extend(house, side, count)
            strip = house.rooms[-count:]
            shift = (strip[0].x[1] - strip[0].x[0]) * (1 if side in "ES" else -1)
            dx, dy = (shift, 0) if side in "EW" else (0, shift)
            for _ in islice(run, 1, None):
                step = house.rooms[-1].step + 1
                for room in strip:
                    x, y = (room.x[0] + dx, room.x[1] + dx), (room.y[0] + dy, room.y[1] + dy)
                    house.rooms.append(Room(len(house.rooms) + 1, step, x, y))
                house.x = (house.x[0] + min(dx, 0), house.x[1] + max(dx, 0))
                house.y = (house.y[0] + min(dy, 0), house.y[1] + max(dy, 0))
        return house


class CutsCachedByLength(Rooms):
    """Reuses the cuts of an equally long wall that starts somewhere else."""

    witness = "W3S4E4/9"

    def build(self, plan: str) -> House:
        self.known: dict[tuple[Number, int], list[Number]] = {}
        return super().build(plan)

    def cuts(self, wall: Span, count: int) -> list[Number]:
        if count < 4:  # Not worth a look-up.
            return super().cuts(wall, count)
        key = (wall[1] - wall[0], count)
        if key not in self.known:
            self.known[key] = super().cuts(wall, count)
        return self.known[key]


class CornerContact(Rooms):
    """Rules out corner contact only for rooms at most four steps apart."""

    witness = "S5E2N2S1W8/16"

    def adjacent(self, a: Room, b: Room) -> bool:
        if abs(a.step - b.step) <= 4:
            return super().adjacent(a, b)
        return a.x[0] <= b.x[1] and b.x[0] <= a.x[1] and a.y[0] <= b.y[1] and b.y[0] <= a.y[1]


class AbsoluteEpsilon(Rooms):
    """Floats with a fixed tolerance of 1e-9."""

    witness = "E4N9E9E4N9E7N7N9E9N8E8/77"
    unit = 1.0

    def same(self, a: Number, b: Number) -> bool:
        return abs(float(a - b)) < 1e-9


class HouseEpsilon(Rooms):
    """The tolerance grows with the house until it swallows small rooms."""

    witness = "E2E9N9N2N7N4E7N7E5N5E9E7E7E5N4E8E5N8E7/112"
    unit = 1.0

    def same(self, a: Number, b: Number) -> bool:
        x, y = self.house.x, self.house.y
        return abs(float(a - b)) < 1e-13 * max(x[1] - x[0], y[1] - y[0])


class ComparedAsFloats(Rooms):
    """Builds with exact fractions but compares them as floats."""

    witness = "E9E7N7E7N8N7E9E2N2E7N8N1E1N1E1N1E7E1E3N1E1N1E1E7N1E9N1N3E8/116"

    def overlap(self, a: Span, b: Span) -> bool:
        return max(float(a[0]), float(b[0])) < min(float(a[1]), float(b[1]))


class FixedScale(Rooms):
    """Integer coordinates on a fixed scale that runs out of factors."""

    witness = "W9N9E9S9W9N9W9S9W6W9/82"
    unit = 2520**8

    def size(self, wall: Span, count: int) -> Number:
        return (wall[1] - wall[0]) // count


class ModularEquality(Rooms):
    """Takes coordinates that agree modulo a large prime to be equal."""

    witness = "N8E7N8N3E7E9E6N3E7E5N7N4E7/77"

    def same(self, a: Number, b: Number) -> bool:
        return self.residue(a) == self.residue(b)

    def residue(self, value: Number) -> int:
        prime = 1_000_000_007
        top, bottom = value.as_integer_ratio()
        return top * pow(bottom, -1, prime) % prime


class WallsByHash(Rooms):
    """Matches walls by the hash of their coordinate, and -1 hashes like -2."""

    witness = "N1N1N1/4"

    def meet(self, a: Span, b: Span) -> bool:
        return hash(a[1]) == hash(b[0]) or hash(a[0]) == hash(b[1])


class MirroredCache(Rooms):
    """Shares answers between mirror-image plans, whose rooms are numbered differently."""

    witness = "E1N2/1 W1N2/1"

    def __init__(self) -> None:
        self.answers: dict[str, str] = {}

    def solve(self, line: str) -> str:
        key = min(line, line.translate(str.maketrans("EW", "WE")))
        if key not in self.answers:
            self.answers[key] = super().solve(line)
        return self.answers[key]


class CachedHouseExtended(Rooms):
    """Extends the cached house of a plan one step shorter without copying it."""

    witness = "E1/1 E1E1/1 E1/2"

    def __init__(self) -> None:
        self.houses: dict[str, House] = {}

    def build(self, plan: str) -> House:
        if plan not in self.houses:
            if house := self.houses.get(plan[:-2]):
                self.extend(house, plan[-2], int(plan[-1]))
            self.houses[plan] = house or super().build(plan)
        return self.houses[plan]


if __name__ == "__main__":
    main(Rooms.__subclasses__())
