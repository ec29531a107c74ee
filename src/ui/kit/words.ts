export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count < 1000 ? count : count.toLocaleString("en")} ${count === 1 ? one : many}`;

export const diceCount = (count: number, kind = ""): string => plural(count, `${kind}die`, `${kind}dice`);

export const signed = (number: number): string => (number < 0 ? `−${-number}` : number ? `+${number}` : "±0");

/** Never rounds a possibility to nothing, or a risk to a certainty. Long odds may take up to `mostDigits` decimals. */
export function percent(chance: number, digits = 1, mostDigits = digits): string {
  const needed = chance > 0 ? Math.ceil(-Math.log10(chance * 100)) : 0;
  const decimals = Math.max(digits, Math.min(mostDigits, needed));
  const rounded = (chance * 100).toFixed(decimals);
  const step = 10 ** -decimals;
  if (chance > 0 && Number(rounded) === 0) return `<${step.toFixed(decimals)}%`;
  return chance < 1 && Number(rounded) === 100 ? `>${(100 - step).toFixed(decimals)}%` : `${rounded}%`;
}

export const slug = (words: string): string => words.toLowerCase().replace(/\W+/g, "-");
