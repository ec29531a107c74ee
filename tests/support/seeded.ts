/** A repeatable source of whole numbers from 1 to `most` (Mulberry32). */
export function seeded(seed) {
  let word = seed;
  return (most = 6) => {
    word = (word + 0x6d2b79f5) | 0;
    let mixed = Math.imul(word ^ (word >>> 15), word | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * most) + 1;
  };
}
