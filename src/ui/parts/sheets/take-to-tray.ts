import type { App } from "../../../state/app.ts";
import { go } from "../../kit/route.ts";
export function takeToTray({ seats }: App, id: string): void {
  seats.select(id);
  go("");
}
