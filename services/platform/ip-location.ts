import { BlockList, isIPv4 } from "node:net";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Platform } from "./index.ts";

/** A page waits for this, and has a default to fall back on. */
const TIMEOUT_MS = 1500;

// For an address that it cannot place, Amap answers with an empty list where the code would be.
const answer = z.object({ status: z.literal("1"), adcode: z.string().catch("") });

/** An intranet's addresses lie in no city, and are nobody else's business. */
const PRIVATE = new BlockList();
for (const range of "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16".split(
  " ",
)) {
  const [network = "", bits] = range.split("/");
  PRIVATE.addSubnet(network, Number(bits));
}

const KEPT_MS = { answer: 24 * 3600_000, failure: 60_000 };
const located = new LRUCache<string, Promise<string | undefined>>({ max: 10_000, ttl: KEPT_MS.answer });

/** The division code of the city that an address is in, by Amap's IP lookup. Without AMAP_KEY nothing is asked. */
export async function locateAddress({ settings, log }: Platform, address: string): Promise<string | undefined> {
  const ip = address.replace(/^::ffff:/, "");
  if (!settings.AMAP_KEY || !isIPv4(ip) || PRIVATE.check(ip)) return undefined;
  const url = `${settings.AMAP_URL}v3/ip?${new URLSearchParams({ key: settings.AMAP_KEY, ip })}`;
  const known = located.get(url);
  if (known) return known;
  const asking = ask(url).catch((error: unknown) => {
    log.error("IP lookup failed", error);
    located.set(url, Promise.resolve(undefined), { ttl: KEPT_MS.failure });
    return undefined;
  });
  located.set(url, asking);
  return asking;
}

async function ask(url: string): Promise<string | undefined> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return answer.parse(await response.json()).adcode || undefined;
}
