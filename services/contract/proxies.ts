/** What a proxy says of a request. Anyone can send `X-Forwarded-For`, so only the operator's own proxies are believed. */
import { randomUUID } from "node:crypto";
import { BlockList, isIP } from "node:net";
import { CLIENT_HEADERS } from "./common/wire.ts";

const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 6 ? "ipv6" : "ipv4");

/** Reads addresses and ranges such as `127.0.0.1, 192.0.2.0/24`. Gives undefined if one of them is neither. */
export function parseProxies(text: string): BlockList | undefined {
  const proxies = new BlockList();
  for (const entry of text.split(/[\s,]+/).filter(Boolean)) {
    const [, address = "", bits] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    const allBits = isIP(address) === 6 ? 128 : 32;
    if (!isIP(address) || Number(bits) > allBits) return undefined;
    proxies.addSubnet(address, bits ? Number(bits) : allBits, familyOf(address));
  }
  return proxies;
}

/**
 * Each proxy appends the address that it saw, so the client is the last one that is not a proxy of ours; what stands
 * before that is the client's own claim. `peer` is undefined where the host does not tell who connected.
 */
export function clientAddress(peer: string | undefined, headers: Headers, proxies?: BlockList): string {
  const forwarded = proxies ? (headers.get(CLIENT_HEADERS.address)?.split(",") ?? []) : [];
  const hops = [...forwarded, ...(peer === undefined ? [] : [peer])].map((hop) =>
    hop.trim().replace(/^::ffff:(?=\d+\.)/i, ""),
  );
  const client = hops.findLast((hop) => !(isIP(hop) && proxies?.check(hop, familyOf(hop)))) ?? hops[0] ?? "";
  return isIP(client) ? client : "unknown";
}

/** With no list, every address is. With one, an unknown address is not. */
export function isOnNetworks(address: string, networks: BlockList | undefined): boolean {
  return !networks || (isIP(address) !== 0 && networks.check(address, familyOf(address)));
}

/** The id that the sender gave, so that its log and ours can be matched, or else a new one. */
export function requestIdOf(headers: Pick<Headers, "get">): string {
  const given = headers.get(CLIENT_HEADERS.requestId) ?? "";
  return /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
}
