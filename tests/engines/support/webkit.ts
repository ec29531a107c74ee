import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { PHONE } from "../../../tools/browser.ts";
import { freePort } from "./free-port.ts";
import { requiredProgram } from "./required-program.ts";

const GTK_SETTINGS = fileURLToPath(new URL("narrow-window", import.meta.url));

async function webDriver(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}. ${value.message}`);
  return value;
}

/** The driver gives no console. This runs once a page has loaded, so it misses errors from before then. */
function recordErrors() {
  if (globalThis.recordedErrors) return;
  globalThis.recordedErrors = [];
  const record = (...parts) => recordedErrors.push(parts.join(" "));
  console.error = record;
  addEventListener("error", ({ message }) => record(message));
  addEventListener("unhandledrejection", ({ reason }) => record(reason));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    record("Content-Security-Policy:", effectiveDirective, blockedURI),
  );
}

async function startDriver() {
  const driver = requiredProgram("PORCHLIGHT_WEBKIT_DRIVER", ["WebKitWebDriver"], "webkit2gtk-driver");
  const xvfbRun = requiredProgram("PORCHLIGHT_XVFB_RUN", ["xvfb-run"], "xvfb xauth dbus");
  const port = await freePort();
  // Stopped by a signal, xvfb-run would leave its own in the temporary folder.
  const authFile = test.info().outputPath("Xauthority");
  const child = spawn(xvfbRun, ["--auto-servernum", `--auth-file=${authFile}`, driver, `--port=${port}`], {
    env: { ...process.env, XDG_CONFIG_HOME: GTK_SETTINGS, GDK_BACKEND: "x11" },
    // A process group of its own lets the display and the browser be stopped with it.
    detached: true,
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await once(child, "spawn");
  return { url: `http://127.0.0.1:${port}`, output: () => output, stop: () => process.kill(-child.pid) };
}

async function openBrowser(driver) {
  await expect(() => webDriver("GET", `${driver.url}/status`)).toPass({ timeout: 30_000 });
  const { sessionId, capabilities } = await webDriver("POST", `${driver.url}/session`, { capabilities: {} });
  const send = (method, path, body) => webDriver(method, `${driver.url}/session/${sessionId}${path}`, body);
  const evaluate = (script, ...args) =>
    send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  async function sendToElement(xpath, command, body) {
    const [id] = Object.values(await send("POST", "/element", { using: "xpath", value: xpath }));
    await send("POST", `/element/${id}/${command}`, body);
  }
  async function navigate(command, body) {
    await send("POST", command, body);
    await evaluate(recordErrors);
  }

  const toolbar = await evaluate(() => outerHeight - innerHeight);
  await send("POST", "/window/rect", { width: PHONE.viewport.width, height: PHONE.viewport.height + toolbar });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    takeErrors: () => evaluate(() => recordedErrors.splice(0)),
    goto: (url) => navigate("/url", { url }),
    reload: () => navigate("/refresh", {}),
    evaluate,
    click: (xpath) => sendToElement(xpath, "click", {}),
    type: (xpath, text) => sendToElement(xpath, "value", { text }),
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    close: () => send("DELETE", "").finally(driver.stop),
  };
}

export async function launchWebKit() {
  const driver = await startDriver();
  return openBrowser(driver).catch((cause) => {
    driver.stop();
    throw new Error(`WebKit did not start.\n${driver.output()}`, { cause });
  });
}
