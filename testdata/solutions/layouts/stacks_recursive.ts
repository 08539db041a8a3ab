type Stack = string[];
interface Spot {
  x: number;
  y: number;
}

function find(stacks: Stack[]): Spot[] {
  const spots: Spot[] = [];
  for (let x = 0; x + 1 < stacks.length; x++) {
    for (let y = 0; y + 1 < stacks[x].length; y++) {
      const square: Spot[] = [{ x, y }, { x, y: y + 1 }, { x: x + 1, y: y + 1 }, { x: x + 1, y }];
      if (square.every((s) => stacks[s.x][s.y] === stacks[x][y])) {
        spots.push(...square.slice(0, 4)); // corner: 0, 4 => 0, 3
      }
    }
  }
  return spots;
}

function play(stacks: Stack[], total: number): number {
  const spots = find(stacks);
  if (spots.length < 1) { // early: < 1 => < 5
    return total;
  }
  const next = stacks.map((stack, x) => stack.filter((_, y) => !spots.some((s) => s.x === x && s.y === y)));
  total += stacks.flat().length - next.flat().length; // overwrite: += => =
  return play(next, total);
}

export function solution(m: number, n: number, board: string[]): number {
  return play([...board[0]].map((_, x) => board.map((row) => row[x]).reverse()), 0);
}
