/** A relay's ws: or wss: address, ending in a slash, from any way that its address may be typed or pasted. */
export function relayFrom(text: string): string | undefined {
  const address = text.trim();
  try {
    const { protocol, host, pathname, username } = new URL(address.includes("://") ? address : `wss://${address}`);
    const scheme = protocol.replace("http", "ws");
    if (!/^wss?:$/.test(scheme) || username || /\s/.test(address)) return;
    return `${scheme}//${host}${pathname.replace(/\/?(index\.html)?$/, "")}/`;
  } catch {
    return;
  }
}

/** The relay to host at: the one typed in Settings, or else the build's, or else wherever the `page` came from. */
export const relayToHostAt = (typed: string | undefined, page: string): string | undefined =>
  relayFrom(typed?.trim() || BUILT_IN_RELAY || new URL(".", page).href);

export const nameOfRelay = (relay: string): string => new URL(relay).host;
