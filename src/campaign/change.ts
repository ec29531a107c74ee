/** An action whose precondition failed. Its message is for the player. */
export class Refusal extends Error {}

export function demand(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Refusal(otherwise);
}

export interface Context {
  /** This action's id. */
  id: string;
  /** When it was made. */
  at: number;
  /** The characters that this phone plays, if it is a player's at someone else's table. */
  plays?: string[];
}

/** What an action does. Each part is stored under a key of its own; `undefined` removes it. */
export interface Change<Parts, Entry> {
  parts: Partial<Parts>;
  /** What the Undo button calls it. */
  label: string;
  entry?: Entry;
  /** Consecutive changes with the same value make one undo step and one log entry. */
  edit?: string;
  /** The id of the roll whose log entry this marks as amended. */
  amends?: string;
  /** The player asked for whatever it removes to go, so the log keeps none of its words. */
  deletes?: boolean;
  /** Its words are meant for the players, though it changes someone who is offstage. */
  isForAll?: boolean;
  /** Something that it did besides what was asked, to be shown as a message. */
  remark?: string;
}

/** One action together with the function that applies it. */
export interface BoundAction<Parts, Entry> {
  /** The parts that `apply` needs. Nothing means every part. */
  reads?: string[];
  apply(parts: Parts, context: Context): Change<Parts, Entry>;
}
