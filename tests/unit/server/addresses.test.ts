import { expect, test } from "vitest";
import { reachableHosts, urlOf } from "../../../src/server/addresses.ts";
import { directions } from "../../../src/server/directions.ts";

const on = (address, family = "IPv4", internal = false) => ({ address, family, internal });
const LAPTOP = {
  lo: [on("127.0.0.1", "IPv4", true)],
  tunnel: [on("100.64.0.9")],
  docker: [on("172.17.0.1")],
  wifi: [on("fe80::1", "IPv6"), on("192.168.1.20")],
};

test.each([
  ["0.0.0.0", ["192.168.1.20", "172.17.0.1", "100.64.0.9"]],
  ["::", ["192.168.1.20", "172.17.0.1", "100.64.0.9"]],
  ["172.17.0.1", ["172.17.0.1"]],
  ["127.0.0.2", []],
  ["::1", []],
])("a server on %s is reached at %j", (bound, hosts) => expect(reachableHosts(bound, LAPTOP)).toEqual(hosts));

test("an IPv6 address is bracketed", () => expect(urlOf("::1", 80)).toBe("http://[::1]:80/"));

test("a computer on no network says so", () =>
  expect(directions(reachableHosts("0.0.0.0", { lo: LAPTOP.lo }))).toContain("no network"));
