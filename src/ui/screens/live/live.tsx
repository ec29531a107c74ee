import type { JSX } from "preact";
import { liveTableOf } from "../../../state/live.ts";
import { route } from "../../kit/route.ts";
import { useApp } from "../../parts/use-app.ts";
import { Host } from "./host.tsx";
import { Hosting } from "./hosting.tsx";
import { Join } from "./join.tsx";

import { Seated } from "./seated.tsx";
import { TableScreen } from "./table-screen.tsx";
import "./live.css";

export { LiveBar } from "./live-bar.tsx";

export function TableRoute(): JSX.Element | null {
  const app = useApp();
  const session = liveTableOf(app).session.value;
  const member = session?.member.value;
  const [, step] = route.value;
  if (step === "join") return <Join />;
  if (!session) return <Host />;
  if (!member) return null;
  if (step === "screen") return <TableScreen />;
  return app.seats.plays.value ? (
    <Seated session={session} member={member} />
  ) : (
    <Hosting session={session} member={member} />
  );
}
