import fc from "fast-check";

const STRANGERS = [
  null,
  undefined,
  -1,
  0,
  3,
  1e99,
  0.5,
  true,
  "",
  "solo",
  "guest",
  "__proto__",
  "a/b",
  "Gone",
  [],
  [7],
  {},
];

function pathsIn(value, path = []) {
  const inner = value && typeof value === "object" ? Object.entries(value) : [];
  return inner.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

/** The text with a few characters cut out or put in. */
export const splices = (text) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 2 }))
    .map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));

/** The JSON with one value replaced, or its text spliced. */
export const mutations = (json) =>
  fc.oneof(
    splices(json),
    fc.tuple(fc.constantFrom(...pathsIn(JSON.parse(json))), fc.constantFrom(...STRANGERS)).map(([path, value]) => {
      const copy = JSON.parse(json);
      path.slice(0, -1).reduce((node, key) => node[key], copy)[path.at(-1)] = value;
      return JSON.stringify(copy);
    }),
  );
