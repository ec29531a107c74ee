import type { JSX } from "preact";

export const SearchBox = (props: { label: string; text: string; onInput(text: string): void }): JSX.Element => (
  <input
    type="search"
    aria-label={props.label}
    placeholder={props.label}
    value={props.text}
    onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
  />
);

export const folded = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** Every word, in any order, ignoring case and accents. */
export function matches(text: string, search: string): boolean {
  const haystack = folded(text);
  return folded(search)
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}
