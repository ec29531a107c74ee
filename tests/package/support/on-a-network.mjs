// Loaded into the command, so that it names the same addresses on any machine. Nothing connects to them.
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";

os.networkInterfaces = () => ({
  wifi: ["192.0.2.7", "192.0.2.8"].map((address) => ({ address, family: "IPv4", internal: false })),
});
syncBuiltinESMExports();
