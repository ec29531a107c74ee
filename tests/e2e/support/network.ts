import { once } from "node:events";
import { connect, createServer } from "node:net";

/** One phone's way to a site on loopback, which a test can cut, or leave hanging with nothing closed. */
export async function networkTo(siteUrl) {
  const sockets = new Set();
  let state = "up";
  const server = createServer((phone) => {
    if (state === "down") return phone.destroy();
    const site = connect(Number(new URL(siteUrl).port), "127.0.0.1");
    for (const [from, to] of [
      [phone, site],
      [site, phone],
    ]) {
      sockets.add(from);
      from.isDead = state === "hanging";
      from.setNoDelay(true);
      from.on("data", (data) => from.isDead || to.write(data));
      from.on("error", () => {});
      from.on("close", () => sockets.delete(from) && (from.isDead || to.end()));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const [ownHost, siteHost] = [`127.0.0.1:${server.address().port}`, new URL(siteUrl).host];
  const cut = () => {
    state = "down";
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: siteUrl.replace(siteHost, ownHost),
    /** The same link, through this network. */
    linkTo: (link) => link.replaceAll(new URL(link).host, ownHost),
    cut,
    /** The connections that are open now never carry anything again. */
    hang() {
      state = "hanging";
      for (const socket of sockets) socket.isDead = true;
    },
    mend() {
      state = "up";
    },
    stop() {
      cut();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
