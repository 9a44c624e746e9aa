import { createHash, randomUUID, timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";
import { CLIENT_HEADERS } from "#contract/values/wire.ts";
import { preferredLanguage } from "#contract/values/wording.ts";
import type { Client } from "./binding.ts";

/** Where a request came from: the portal in this very process, or a connection from that address. */
export type Peer = "in-process" | { address: string };

export function clientOf({ headers, url }: Request, peer: Peer, portalKey: string | undefined): Client {
  const claimed = headers.get(CLIENT_HEADERS.address) ?? "";
  const isTrusted = peer === "in-process" || isSame(headers.get(CLIENT_HEADERS.portalKey), portalKey);
  const requestId = headers.get(CLIENT_HEADERS.requestId) ?? "";
  return {
    address: peer !== "in-process" && !isTrusted ? peer.address : isIP(claimed) ? claimed : "unknown",
    host: headers.get(CLIENT_HEADERS.host) ?? new URL(url).host,
    language: preferredLanguage(headers.get(CLIENT_HEADERS.language)),
    requestId: /^[\w-]{1,64}$/.test(requestId) ? requestId : randomUUID(),
  };
}

function isSame(offered: string | null, secret: string | undefined): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return Boolean(offered && secret && timingSafeEqual(digest(offered), digest(secret)));
}
