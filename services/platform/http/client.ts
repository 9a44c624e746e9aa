import { createHash, timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";
import { CLIENT_HEADERS } from "#contract/common/wire.ts";
import { preferredLanguage } from "#contract/common/wording.ts";
import { requestIdOf } from "#contract/proxies.ts";
import type { Client } from "./binding.ts";

/** A request from the network, as the host knows it. */
export type Connected = Pick<Client, "address" | "requestId">;

/** Where a request came from: the portal in this very process, or the network. */
export type Peer = "in-process" | Connected;

export function clientOf({ headers, url }: Request, peer: Peer, portalKey: string | undefined): Client {
  // A proxy between a portal and the services appends the portal's own address.
  const claimed = headers.get(CLIENT_HEADERS.address)?.split(",")[0] ?? "";
  const isTrusted = peer === "in-process" || isSame(headers.get(CLIENT_HEADERS.portalKey), portalKey);
  return {
    address: peer !== "in-process" && !isTrusted ? peer.address : isIP(claimed) ? claimed : "unknown",
    host: headers.get(CLIENT_HEADERS.host) ?? new URL(url).host,
    language: preferredLanguage(headers.get(CLIENT_HEADERS.language)),
    requestId: peer === "in-process" ? requestIdOf(headers) : peer.requestId,
  };
}

function isSame(offered: string | null, secret: string | undefined): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return Boolean(offered && secret && timingSafeEqual(digest(offered), digest(secret)));
}
