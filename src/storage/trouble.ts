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
