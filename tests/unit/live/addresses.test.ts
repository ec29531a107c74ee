import { expect, test } from "vitest";
import { inviteIn, invitePath, newSecret } from "../../../src/live/invite.ts";
import { relayFrom } from "../../../src/state/relay-address.ts";

test.each([
  ["relay.example.org", "wss://relay.example.org/"],
  [" HTTPS://Relay.Example.org \n", "wss://relay.example.org/"],
  ["https://example.org/games/porchlight/index.html#/party", "wss://example.org/games/porchlight/"],
  ["http://192.168.1.20:4173", "ws://192.168.1.20:4173/"],
  ["ws://[fe80::1]:4173/", "ws://[fe80::1]:4173/"],
  ["example.org:8443/relay?x=1", "wss://example.org:8443/relay/"],
])("a relay typed as %j survives an invite", (typed, relay) => {
  expect(relayFrom(typed)).toBe(relay);
  const invite = { relay, secret: newSecret() };
  expect(inviteIn(`${invitePath(invite)}).`)).toEqual(invite);
});

test.each(["", "my laptop", "ftp://example.org", "https://someone@example.org"])("%j is no relay", (typed) => {
  expect(relayFrom(typed)).toBeUndefined();
});

test.each([
  `wss/example.org/${"a".repeat(31)}`,
  `wss/example.org/${"a".repeat(33)}`,
  `wss/${"a".repeat(32)}`,
  `wss/example.org@other.example/${"a".repeat(32)}`,
  `wss/example.org:port/${"a".repeat(32)}`,
])("the invite %s is refused", (rest) => {
  expect(() => inviteIn(`table/join/${rest}`)).toThrow("cut short or damaged");
});
