// A solution to rooms. With an argument, it wrongly ignores walls under 1e-9 of room 1's side.
import { readFileSync } from "node:fs";

const min = (a, b) => (a < b ? a : b);
const max = (a, b) => (a > b ? a : b);

function solve(line) {
  const [plan, room] = line.split("/");
  const steps = plan.match(/../g).map(([side, count]) => [side, BigInt(count)]);
  const unit = steps.reduce((product, [, count]) => product * count, 1n);
  let [west, north, east, south] = [0n, 0n, unit, unit];
  const rooms = [[west, north, east, south]];
  for (const [side, count] of steps) {
    const isRow = "NS".includes(side);
    const size = (isRow ? east - west : south - north) / count;
    const x = side === "W" ? (west -= size) : side === "E" ? (east += size) - size : west;
    const y = side === "N" ? (north -= size) : side === "S" ? (south += size) - size : north;
    for (let offset = 0n; offset < count * size; offset += size) {
      const [left, top] = isRow ? [x + offset, y] : [x, y + offset];
      rooms.push([left, top, left + size, top + size]);
    }
  }
  const least = process.argv.length > 2 ? unit / 10n ** 9n : 0n;
  const own = rooms[room - 1];
  const isNeighbour = (other) => {
    const [wide, high] = [0, 1].map((i) => min(own[i + 2], other[i + 2]) - max(own[i], other[i]));
    return min(wide, high) === 0n && max(wide, high) > least;
  };
  return rooms.flatMap((other, index) => (isNeighbour(other) ? [index + 1] : [])).join(",");
}

for (const line of readFileSync(0, "utf8").split("\n")) {
  if (line) console.log(solve(line));
}
