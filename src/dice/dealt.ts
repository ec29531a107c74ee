// Only 32-bit integer arithmetic, which every engine does alike. Changing any of it changes every day's game.

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** A number from 0 to 2³² − 1 that looks random and depends only on these whole numbers. */
export const hashOf = (numbers: readonly number[]): number =>
  numbers.reduce((hash, number) => scramble(hash + number), 0x9e3779b9);

export const hashOfText = (text: string): number => hashOf(Array.from(text, (letter) => letter.charCodeAt(0)));

/** The die that a seed deals at one place in one turn. */
export const dealtFace = (seed: number, turn: number, place: number): number => (hashOf([seed, turn, place]) % 6) + 1;
