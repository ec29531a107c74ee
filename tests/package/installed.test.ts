import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "@playwright/test";
import encodeQR from "qr";
import { Player } from "../e2e/support/player.ts";
import { freePort } from "../engines/support/free-port.ts";
import { expectTables } from "../relay/support/expect-tables.ts";
import { newSecret, Phone } from "../relay/support/phone.ts";
import { porchlight, stopAll } from "./support/command.ts";
import { gitUrl, install, tarball } from "./support/install.ts";

const REFUSALS = [
  [["--port", "porch"], '--port takes a number from 0 to 65535, not "porch".'],
  [["--port", "65536"], '--port takes a number from 0 to 65535, not "65536".'],
  [["--port=-1"], '--port takes a number from 0 to 65535, not "-1".'],
  [["--port"], "Usage: porchlight"],
  [["--prot", "80"], "Unknown option '--prot'"],
];

const expectRefused = (url) => expect(fetch(url)).rejects.toMatchObject({ cause: { code: "ECONNREFUSED" } });

async function expectApp(url) {
  expect(await (await fetch(url)).text()).toContain("<title>Porchlight</title>");
}

function expectFailure(outcome, message) {
  expect(outcome).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
  expect(outcome.stderr, "no stack trace").not.toMatch(/^\s+at /m);
}

for (const [origin, packageFrom] of Object.entries({ "a tarball": tarball, "a git URL": gitUrl })) {
  test.describe(`installed from ${origin}`, () => {
    // One worker, and so one install, for the whole group.
    test.describe.configure({ mode: "default" });
    let scratch = "";
    let project = "";
    test.beforeAll(async () => {
      scratch = await mkdtemp(join(tmpdir(), "porchlight-"));
      project = await install(scratch, packageFrom);
    });
    test.afterEach(stopAll);
    test.afterAll(() => rm(scratch, { recursive: true }));

    async function start(...options) {
      const outcome = await porchlight(project, ...options);
      expect(outcome).toMatchObject({ url: expect.any(String) });
      return outcome.url;
    }

    test("serves an app that plays, and goes on once the server has stopped", async ({ page }) => {
      const player = await new Player(page, await start("--port", "0")).open();
      await player.tap(/^Roll for/);
      await expect(player.result).toContainText(/= \d+/);
      await player.readyOffline();
      await stopAll();
      await expectRefused(player.url);
      await page.reload();
      await player.tab("Murky");
      await player.tap("New game");
      await expect(page.getByRole("region", { name: "Win chance" })).toHaveText(/\d%$/, { timeout: 60_000 });
    });

    test("serves the manifest and its icons, and nothing outside the app", async () => {
      const url = await start("--port", "0");
      const response = await fetch(`${url}manifest.webmanifest`);
      expect(response.headers.get("content-type")).toBe("application/manifest+json");
      const { name, icons } = await response.json();
      expect(name).toBe("Porchlight");
      expect(icons).not.toHaveLength(0);
      for (const { src, type } of icons) expect((await fetch(url + src)).headers.get("content-type")).toBe(type);
      expect((await fetch(`${url}package.json`)).status).toBe(404);
    });

    test("serves a build that replaces its own, and outlives files that it cannot read", async () => {
      const url = await start("--port", "0");
      const dist = join(project, "node_modules/porchlight/dist");
      const unreadable = createServer();
      await rename(dist, `${dist}.old`);
      try {
        expect((await fetch(url)).status).toBe(404);
        await mkdir(dist);
        await writeFile(join(dist, "index.html"), "The next page");
        await writeFile(join(dist, "next.js"), "The next script");
        // A socket is found and then cannot be opened, as a file is that goes at just that moment.
        await once(unreadable.listen(join(dist, "gone")), "listening");
        await expect(fetch(`${url}gone`)).rejects.toThrow();
        await expect(fetch(url, { headers: { Range: "bytes=5-2" } })).rejects.toThrow();
        const page = await fetch(url);
        expect([await page.text(), page.headers.get("cache-control")]).toEqual(["The next page", "no-cache"]);
        expect(await (await fetch(`${url}next.js`)).text()).toBe("The next script");
      } finally {
        unreadable.close();
        await rm(dist, { recursive: true, force: true });
        await rename(`${dist}.old`, dist);
      }
    });

    test("listens on the given port, on 127.0.0.1 alone", async () => {
      const port = await freePort();
      expect(await start("--port", `${port}`)).toBe(`http://127.0.0.1:${port}/`);
      await expectApp(`http://127.0.0.1:${port}/`);
      await expectRefused(`http://127.0.0.2:${port}/`);
    });

    test("listens on the given host alone", async () => {
      const port = await freePort();
      expect(await start("--host", "127.0.0.2", "--port", `${port}`)).toBe(`http://127.0.0.2:${port}/`);
      await expectApp(`http://127.0.0.2:${port}/`);
      await expectRefused(`http://127.0.0.1:${port}/`);
    });

    test("relays a live table on the app's port, and prints no secret", async () => {
      const { url, printed } = await porchlight(project, "--port", "0");
      const secret = newSecret();
      const gm = await new Phone(url, { secret }).sync();
      const player = await new Phone(url, { secret, purpose: "join" }).sync();
      gm.store.setCell("sheets", "ada", "name", "Ada");
      await expectTables([player], { sheets: { ada: { name: "Ada" } } });
      expect(gm.status.reachableAt).toBeUndefined();
      await stopAll();
      expect(printed.stdout).toBe(`Porchlight is at ${url}\nTo let phones in, add --host 0.0.0.0\n`);
      expect(printed.stderr).not.toContain(secret);
    });

    test("gives phones its address on the network, in words, as a QR code and through the relay", async () => {
      const port = await freePort();
      const { url, printed } = await porchlight(project, "--host", "0.0.0.0", "--port", `${port}`);
      expect(url).toBe(`http://127.0.0.1:${port}/`);
      const reachable = `http://192.0.2.7:${port}/`;
      expect((await new Phone(url, { secret: newSecret() }).seated()).status.reachableAt).toBe(reachable);
      await expect
        .poll(() => stripVTControlCharacters(printed.stdout))
        .toContain(`open ${reachable}\n${encodeQR(reachable, "ascii")}If they cannot, try http://192.0.2.8:${port}/`);
    });

    test("carries the licenses of what it bundles", async () => {
      const licenses = await readFile(join(project, "node_modules/porchlight/bin/licenses.md"), "utf8");
      for (const name of ["tinybase", "ws", "qr"]) expect(licenses).toContain(`## ${name} `);
    });

    test("refuses a port in use", async () => {
      const { port } = new URL(await start("--port", "0"));
      expectFailure(await porchlight(project, "--port", port), `Port ${port} is in use. Choose another with --port.`);
    });

    for (const [options, message] of REFUSALS) {
      test(`refuses ${options.join(" ")}`, async () => expectFailure(await porchlight(project, ...options), message));
    }

    test("explains itself with --help", async () => {
      expect(await porchlight(project, "--help")).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/^Usage: porchlight.*--port.*--host/),
      });
    });
  });
}
