import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { attachRelay } from "../../src/server/relay/node.ts";
import { serve } from "../../tools/static-server.ts";
import { expect, test } from "./support/fixtures.ts";
import { accept, agreed, host } from "./support/table.ts";

/** A relay with a certificate of its own making, and no app. */
async function secureRelay(testInfo) {
  const [key, cert] = [testInfo.outputPath("key.pem"), testInfo.outputPath("cert.pem")];
  const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1"];
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "pipe" });
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) });
  const relay = attachRelay(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { host: `127.0.0.1:${server.address().port}`, stop: () => relay.stop().then(() => server.close()) };
}

test("a static host plays through the relay that its build names", async ({ browser, join }, testInfo) => {
  const relay = await secureRelay(testInfo);
  const folder = testInfo.outputPath("dist");
  const env = { ...process.env, PORCHLIGHT_RELAY: `https://${relay.host}` };
  execFileSync("npx", ["vite", "build", "--outDir", folder], { env, stdio: "pipe" });
  const site = await serve(folder);
  const newContext = () => browser.newContext({ ignoreHTTPSErrors: true });
  const contexts = [await newContext(), await newContext()];
  const [gm, maya] = await Promise.all(contexts.map((context) => join(context, site.url)));

  await (await gm.open()).addCharacter("Maya");
  const link = await host(gm);
  expect(link).toContain(`${site.url}#/table/join/wss/${relay.host}/`);
  await accept(maya, link, "Maya");
  await maya.roll(3, 4);
  expect((await agreed(gm, maya)).rolls).toHaveLength(1);

  for (const context of contexts) await context.close();
  await Promise.all([site.stop(), relay.stop()]);
});

test("over plain http on a LAN, a phone joins the table of the laptop that serves it", async ({
  launch,
  join,
  context,
}) => {
  const site = await serve("dist", { relay: {} });
  const onLan = (link) => link.replaceAll("127.0.0.1", "porch.test");
  const gm = await (await join(context, site.url)).open();
  await gm.addCharacter("Maya");
  const link = await host(gm);
  const maya = await join(
    await launch(["--host-resolver-rules=MAP porch.test 127.0.0.1", "--no-proxy-server"]),
    onLan(site.url),
  );

  // The page may not open a plain connection to any other address.
  await maya.page.goto(link.replace("127.0.0.1", "porch.test"));
  await maya.tap(/^Join/);
  await expect(maya.main.getByRole("alert")).toContainText("has no secure connection");
  await accept(maya, onLan(link), "Maya");
  expect(await maya.page.evaluate(() => isSecureContext)).toBe(false);
  await maya.roll(3, 4);
  expect((await agreed(gm, maya)).rolls).toHaveLength(1);
  await site.stop();
});
