export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count < 1000 ? count : count.toLocaleString("en")} ${count === 1 ? one : many}`;

export const diceCount = (count: number, kind = ""): string => plural(count, `${kind}die`, `${kind}dice`);

export const signed = (number: number): string => (number < 0 ? `−${-number}` : number ? `+${number}` : "±0");

/** Never rounds a possibility to nothing, or a risk to a certainty. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.0005) return "<0.1%";
  return chance >= 0.9995 ? ">99.9%" : `${(chance * 100).toFixed(1)}%`;
}

export const slug = (words: string): string => words.toLowerCase().replace(/\W+/g, "-");

export const SHORT_OUTCOMES = ["Crit fail", "Failure", "Partial", "Success", "Critical"];
