import { readFileSync } from "node:fs";
import { FORMAT } from "../../src/storage/format.ts";

export const NEWER_FORMAT = FORMAT + 1;

export const frozen = (name, format = 1) => readFileSync(`tests/fixtures/format-${format}/${name}`, "utf8");

/** A backup's contents without its date. A format 1 backup comes out as today's release must export it. */
export function contentsOf(text) {
  const { noteDraft, ...backup } = JSON.parse(text);
  if (noteDraft) backup.campaigns.find(({ open }) => open).drafts = { note: noteDraft };
  return { ...backup, format: FORMAT, exportedAt: 0 };
}
