import type { JSX } from "preact";
import type { SharedItem } from "../../../state/sharing.ts";
import { holderQuery } from "../../../state/sharing.ts";
import { useApp } from "../use-app.ts";
import { useQuery } from "../use-query.ts";
import { ReceivedSheet } from "./received-sheet.tsx";
import { ReceivedTown } from "./received-town.tsx";
export function ReceiveDialog({ item }: { item: SharedItem }): JSX.Element | null {
  const holder = useQuery(holderQuery(useApp().campaign.id.value, item));
  if (holder === undefined) return null;
  return "town" in item ? <ReceivedTown {...item} holder={holder} /> : <ReceivedSheet {...item} holder={holder} />;
}
