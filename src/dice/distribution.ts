export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** In how many ways each total comes up when `added` d6 are summed and `subtracted` d6 taken away. */
export function waysByTotal(added: number, subtracted = 0): Map<number, number> {
  let ways = [1];
  for (let die = 0; die < added + subtracted; die++) {
    const before = ways;
    ways = Array.from({ length: before.length + 5 }, (_, index) =>
      sum(before.slice(Math.max(0, index - 5), index + 1)),
    );
  }
  // A subtracted die has the same flat shape as an added one, starting at −6 instead of 1.
  const lowest = added - 6 * subtracted;
  return new Map(ways.map((count, index) => [lowest + index, count]));
}
