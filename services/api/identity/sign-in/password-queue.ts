/** Checking a password takes a third of a second of a thread that compression and file reads share, so checks queue. */
import { availableParallelism } from "node:os";
import { matchesHash } from "#api/identity/accounts/index.ts";
import { countUseByAddress, minutesToWait, standsForEveryone } from "#api/identity/rate-limits/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { takeTurnsByKey } from "#platform/in-turn.ts";

/** Node has four such threads, and a core is left for the pages. */
const queue = takeTurnsByKey(Math.max(1, Math.min(2, availableParallelism() - 1)));
/** The last of these is checked before the portal's call times out. */
const MOST_WAITING = 150;

const FAILURES = "wrong passwords";
const FAILURES_WITHIN_MS = 10 * 60_000;

/** Only for someone who has proved that the account is theirs, since a miss is not counted. */
export async function matchesAny({ client }: PublicContext, password: string, hashes: string[]): Promise<boolean> {
  for (const hash of hashes) if (await queue.run(client.address, () => matchesHash(password, hash))) return true;
  return false;
}

/** Addresses take turns, so that one visitor's flood delays another's sign-in by one check. */
export function isRightPassword(
  context: PublicContext,
  password: string,
  hash: string | null | undefined,
): Promise<boolean> {
  const { db, client, settings, cancelled } = context;
  const { address } = client;
  const limit = { most: settings.SIGN_IN_ADDRESS_LIMIT, withinMs: FAILURES_WITHIN_MS };
  // Past the bound, there is still room for the first check of an address.
  if (queue.waiting() >= MOST_WAITING && (queue.waiting(address) > 0 || queue.waiting() >= 2 * MOST_WAITING))
    throw new Refusal(notice("login.busy"));
  return queue.run(address, async () => {
    cancelled.throwIfAborted();
    if (standsForEveryone(address)) return matchesHash(password, hash);
    const minutes = await minutesToWait(db, FAILURES, address, limit);
    if (minutes) throw new Refusal(notice("login.tooManyFromAddress", { minutes }));
    const isRight = await matchesHash(password, hash);
    if (!isRight) await countUseByAddress(db, FAILURES, address, limit);
    return isRight;
  });
}
