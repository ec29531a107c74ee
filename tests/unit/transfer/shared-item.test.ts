import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../src/campaign/change.ts";
import { FORMAT } from "../../../src/storage/format.ts";
import { seal } from "../../../src/transfer/envelope.ts";
import { linkPath, sharedItemFrom, sharedItemIn } from "../../../src/transfer/shared-item.ts";
import { frozen, NEWER_FORMAT } from "../../support/formats.ts";
import { mutations, splices } from "./mutations.ts";

const LINK = frozen("character-link.txt").trim();
const { sheet } = JSON.parse(frozen("character.json"));

function linkHolding(text) {
  const data = deflateSync(text).toString("base64url");
  return `#/receive/${data.length}-${data}z`;
}

test("format 1's links open", async () => {
  expect(await sharedItemIn(LINK)).toEqual({ sheet });
  const { town } = JSON.parse(frozen("backup.json")).campaigns.find(({ open }) => open);
  expect(await sharedItemIn(frozen("town-link.txt"))).toEqual({ town });
});

test.each([
  ["words around it", `Here is Maya: ${LINK} see you at 8`],
  ["a line of talk that looks like one", `did you receive/open it? ${LINK}`],
  ["brackets and a full stop", `(<${LINK}>).`],
  ["line breaks", `${LINK.replace(/.{17}/g, "$&\r\n")}\r\nSent from my phone`],
  ["percent-encoding", encodeURIComponent(LINK)],
  [
    "a link checker's wrapping",
    `https://check.example/?url=${encodeURIComponent(encodeURIComponent(LINK))}&data=05%7C02`,
  ],
  ["quoted lines", LINK.replace(/.{40}/g, "$&\n> ")],
  ["invisible break points", LINK.replace(/.{25}/g, "$&\u200b\u00ad")],
])("a link pasted with %s opens", async (_, text) => {
  expect(await sharedItemIn(text)).toEqual({ sheet });
});

test.each([
  ["absent", "hello", "no Porchlight link"],
  ["cut short", LINK.slice(0, -20), "cut short"],
  ["cut short, with words after", `${LINK.slice(0, -8)} and that is my character`, "cut short"],
  ["newer", linkHolding(JSON.stringify({ app: "porchlight", format: NEWER_FORMAT })), "newer Porchlight"],
  ["a bomb", linkHolding(" ".repeat(100_000_000)), "256 kB"],
  [
    "one byte too big",
    linkHolding(seal({ sheet }).padEnd(256 * 1024 + 1 - (Buffer.byteLength(seal({ sheet })) - seal({ sheet }).length))),
    "256 kB",
  ],
])("a link that is %s is refused with its cause", async (_, text, cause) => {
  await expect(sharedItemIn(text)).rejects.toThrow(cause);
});

test("no link is made that would be refused", async () => {
  const withPassages = (count) => ({
    sheet: {
      ...sheet,
      card: Object.fromEntries(
        ["notes", "gear", "traits", "powers", "weakness"].slice(0, count).map((field) => [field, "李".repeat(20_000)]),
      ),
    },
  });
  expect(await sharedItemIn(await linkPath(withPassages(4)))).toEqual(withPassages(4));
  expect(await linkPath(withPassages(5))).toBeUndefined();
});

test("a mutated link is refused cleanly, or holds valid data", async () => {
  let opened = 0;
  await fc.assert(
    fc.asyncProperty(fc.oneof(splices(LINK), mutations(frozen("character.json")).map(linkHolding)), async (text) => {
      const item = await sharedItemIn(text).catch((error) => void expect(error).toBeInstanceOf(Refusal));
      if (!item) return;
      opened++;
      expect(sharedItemFrom(JSON.parse(seal(item)), FORMAT, "link")).toEqual(item);
    }),
    { seed: 5, numRuns: 800 },
  );
  expect(opened).toBeGreaterThan(30);
});
