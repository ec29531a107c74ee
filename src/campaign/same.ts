const isFields = (value: unknown): value is Record<string, unknown> => typeof value === "object" && !!value;

const keysOfBoth = (a: object, b: object): string[] => [...new Set([...Object.keys(a), ...Object.keys(b)])];

/** Whether two pieces of plain data are equal, in any order of fields. An undefined field is an absent one. */
export const isSame = (a: unknown, b: unknown): boolean =>
  a === b ||
  (isFields(a) &&
    isFields(b) &&
    Array.isArray(a) === Array.isArray(b) &&
    keysOfBoth(a, b).every((key) => isSame(a[key], b[key])));
