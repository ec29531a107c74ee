import { secretIn } from "../src/server/relay/visit.ts";
import type { Env } from "./env.ts";

export { TableObject } from "./table-object.ts";
export { Tally } from "./tally.ts";

/** Cloudflare serves the files of `dist/` itself, and sends every other request here. */
export default {
  fetch(request, env) {
    const secret = request.headers.get("Upgrade")?.toLowerCase() === "websocket" && secretIn(request.url);
    return secret ? env.TABLES.getByName(secret).fetch(request) : new Response(null, { status: 404 });
  },
} satisfies ExportedHandler<Env>;
