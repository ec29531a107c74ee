import type { NetworkInterfaceInfo } from "node:os";

/** Home routers come first. The 172 range is more often a container's bridge. */
const LIKELY_RANGES = ["192.168.", "10.", "172.", ""];

export const urlOf = (host: string, port: number): string =>
  `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;

export const isLoopback = (bound: string): boolean => bound === "::1" || bound.startsWith("127.");

export const isEveryAddress = (bound: string): boolean => bound === "0.0.0.0" || bound === "::";

/** The addresses that other devices may reach a server at, the likeliest first. */
export function reachableHosts(bound: string, interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  if (isLoopback(bound)) return [];
  if (!isEveryAddress(bound)) return [bound];
  const rank = (address: string) => LIKELY_RANGES.findIndex((start) => address.startsWith(start));
  return Object.values(interfaces)
    .flatMap((addresses = []) => addresses.filter(({ family, internal }) => family === "IPv4" && !internal))
    .map(({ address }) => address)
    .sort((one, other) => rank(one) - rank(other));
}
