/** Why storage cannot be used: it is full, in a newer format, has a damaged record in the way, or will not answer. */
export type Trouble = "full" | "format" | "damaged" | "unavailable";

export class StorageError extends Error {
  constructor(
    readonly trouble: Trouble,
    cause?: unknown,
  ) {
    super(trouble, { cause });
  }
}

/** For a script that storage needs and that did not load. */
export function throwUnavailable(cause: unknown): never {
  throw new StorageError("unavailable", cause);
}
