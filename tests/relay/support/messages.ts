import { getHlcFunctions } from "tinybase";

const [nextDate] = getHlcFunctions();

/** A TinyBase message, for tests that send what its synchronizer would not. */
export const message = (id: unknown, kind: unknown, body: unknown) => `\n${JSON.stringify([id, kind, body])}`;

/** A well-formed change that writes this text to the log. */
export const changeOf = (text: string, row = "raw") =>
  message("id", 3, [[{ log: [{ [row]: [{ text: [text, nextDate()] }] }] }], [{}], 1]);
