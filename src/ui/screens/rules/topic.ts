interface Term {
  /** What `#/rules/<id>` leads to. */
  id?: string;
  term: string;
  text: string;
  ruling?: string;
}

export type Block =
  | string
  | { ruling: string }
  | { terms: Term[] }
  /** The first row holds the headings. */
  | { table: (string | number)[][] };

export interface Topic {
  id: string;
  title: string;
  blocks: Block[];
  /** It describes and sets no rule, so a search puts it after the rules that match as well. */
  isFlavor?: boolean;
}

export function textOf(block: Block): string {
  if (typeof block === "string") return block;
  if ("ruling" in block) return `Ruling ${block.ruling}`;
  if ("table" in block) return block.table.flat().join(" ");
  return block.terms.map(({ term, text, ruling = "" }) => `${term} ${text} ${ruling}`).join(" ");
}
