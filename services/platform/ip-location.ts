import { isIPv4 } from "node:net";
import { z } from "zod";
import type { Platform } from "./index.ts";

/** A page waits for this, and has a default to fall back on. */
const TIMEOUT_MS = 1500;

// For an address that it cannot place, Amap answers with an empty list where the code would be.
const answer = z.object({ status: z.literal("1"), adcode: z.string().catch("") });

/** The division code of the city that an address is in, by Amap's IP lookup. Without AMAP_KEY nothing is asked. */
export async function locateAddress({ settings, log }: Platform, address: string): Promise<string | undefined> {
  const ip = address.replace(/^::ffff:/, "");
  if (!settings.AMAP_KEY || !isIPv4(ip)) return undefined;
  try {
    const url = `${settings.AMAP_URL}v3/ip?${new URLSearchParams({ key: settings.AMAP_KEY, ip })}`;
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return answer.parse(await response.json()).adcode || undefined;
  } catch (error) {
    log.error("IP lookup failed", error);
    return undefined;
  }
}
