const WORD_RANGE = 2 ** 32;

const randomWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0] as number;

export function rollDie(sides = 6): number {
  // Words past the last whole multiple of `sides` would favour the low faces, so they are drawn again.
  const limit = WORD_RANGE - (WORD_RANGE % sides);
  for (;;) {
    const word = randomWord();
    if (word < limit) return (word % sides) + 1;
  }
}

const rollDice = (count: number, sides = 6): number[] => Array.from({ length: count }, () => rollDie(sides));

export const pick = <T>(items: readonly T[]): T => items[rollDie(items.length) - 1] as T;

/** Twelve base-36 digits. `randomUUID` is missing over plain http. */
export const randomId = (): string =>
  rollDice(12, 36)
    .map((face) => (face - 1).toString(36))
    .join("");
