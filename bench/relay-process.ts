import { once } from "node:events";
import { createServer } from "node:http";
import { attachRelay } from "../src/server/relay/node.ts";

const server = createServer();
attachRelay(server);
await once(server.listen(0, "127.0.0.1"), "listening");
process.on("message", () => process.send(process.resourceUsage()));
process.on("disconnect", () => process.exit());
process.send(server.address());
