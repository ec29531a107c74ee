import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { asMarkdown } from "../../../src/campaign/entry-text.ts";
import { textProblem } from "../../../src/campaign/text-checks.ts";

test.each(["a", "é", "e\u0301", "李", "👻", "👨‍👩‍👧‍👦", "🇳🇴", "नि"])("%s counts as one character", (character) => {
  for (const limit of [60, 20_000]) {
    expect(textProblem(character.repeat(limit), limit)).toBeUndefined();
    expect(textProblem(character.repeat(limit + 1), limit)).toContain("this is 1 over");
  }
});

test("enormous text is refused without being counted", () => {
  expect(textProblem("x".repeat(5_000_000), 20_000)).toBe("The limit is 20,000 characters, and this is far longer.");
});

const MARKUP = [
  ..."\\`*_{}[]()<>#|~&!$@^=-+.: \n\t",
  ...[
    "**",
    "\n\n",
    "    ",
    "1.",
    "2)",
    "---",
    "===",
    "```",
    "<script>",
    "&amp;",
    "&#60;",
    "https://a.example",
    "www.a.example",
    "a@b.example",
    "[x](y)",
    "![x](y)",
    "word",
  ],
];
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&#39;": "'" };
const squeezed = (text) => text.replace(/\s+/g, "");

test("any text in a Markdown export is rendered as that text", () => {
  const texts = fc
    .array(fc.constantFrom(...MARKUP), { maxLength: 12 })
    .map((parts) => `${parts.join("")}x${parts.toReversed().join("")}`);
  fc.assert(
    fc.property(texts, fc.constantFrom("plain", "note", "undone"), (text, kind) => {
      const [note, undone] = [kind === "note", kind === "undone"];
      const html = marked.parse(
        asMarkdown(text, [{ time: "9:00", text, sheets: [], note, struck: undone ? "undone" : undefined }]),
      );
      expect(html.match(/<(?!br|p>|\/)\w+/g)).toEqual(["<h1", "<ul", "<li", "<strong", ...(undone ? ["<del"] : [])]);
      const shown = html.replace(/<[^>]*>/g, "").replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);
      expect(squeezed(shown)).toBe(squeezed(`${text}9:00${note ? "Note:" : ""}${text}${undone ? "(undone)" : ""}`));
    }),
    { seed: 2, numRuns: 1500 },
  );
});

test("a note keeps its paragraphs and line breaks in Markdown, and an undone one is left out", () => {
  const note = (text, struck) => ({ time: "9:00", text, sheets: [], note: true, struck });
  const markdown = asMarkdown("T", [note("One\r\ntwo\n\nThree"), note("Regretted", "undone")]);
  expect(markdown).toBe("# T\n\n- **9:00** Note: One  \n  two\n\n  Three\n");
  expect(marked.parse(markdown)).toMatch(/<li><p>.*One<br>two<\/p>\s*<p>Three<\/p>/s);
});
