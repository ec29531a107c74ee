import { current, undoTable } from "../../storage/current.ts";
import { toast } from "./toast.tsx";

/** Undoes, and names what it took back unless that shows as a change in `inView`. */
export async function undoAndTell(inView = (): string => ""): Promise<void> {
  const [before, { latest }] = [inView(), current.value.head];
  if (await undoTable()) toast(inView() === before ? `Undone: ${latest?.label}` : undefined);
}
