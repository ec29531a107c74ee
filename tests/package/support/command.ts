import { spawn } from "node:child_process";
import { once } from "node:events";
import { USER_ENV } from "./install.ts";

const running = new Map();

const ENV = { ...USER_ENV, NODE_OPTIONS: `--import ${new URL("on-a-network.mjs", import.meta.url)}` };

/** Runs `npx porchlight` until it gives its address, as `{ url, printed }`, or ends, as `{ code, stdout, stderr }`. */
export function porchlight(project, ...options) {
  // `--no` keeps npx from fetching a stranger's package of the same name if the install left no command.
  // A process group of its own lets the server be stopped along with npx.
  const child = spawn("npx", ["--no", "--", "porchlight", ...options], { cwd: project, env: ENV, detached: true });
  const printed = { stdout: "", stderr: "" };
  const ended = once(child, "close").then(([code]) => {
    running.delete(child);
    return { code, ...printed };
  });
  running.set(child, ended);
  const serving = new Promise((resolve) => {
    child.stderr.on("data", (text) => (printed.stderr += text));
    child.stdout.on("data", (text) => {
      printed.stdout += text;
      const [, url] = printed.stdout.match(/^Porchlight is at (\S+)\n/m) ?? [];
      if (url) resolve({ url, printed });
    });
  });
  return Promise.race([serving, ended]);
}

export function stopAll() {
  for (const { pid } of running.keys()) process.kill(-pid);
  return Promise.all(running.values());
}
