/** A link that needs no login: for one export of one report, on behalf of one user, for a short while. */
import { createHmac, timingSafeEqual } from "node:crypto";
import { secretNamed } from "#api/identity/accounts/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { SignedLink } from "#contract/reporting/reports/endpoints.ts";
import { type Export, LINK_MINUTES } from "#contract/reporting/reports/values.ts";
import type { Database } from "#platform/database/index.ts";
import { reporterOf } from "./access.ts";

async function signatureOf(
  db: Database,
  what: Export,
  { id, user, expires }: Omit<SignedLink, "signature">,
): Promise<string> {
  return createHmac("sha256", await secretNamed(db, "export-links"))
    .update(`${what} ${id} ${user} ${expires}`)
    .digest("hex");
}

export async function signLink(
  db: Database,
  what: Export,
  id: string,
  user: string,
  now = new Date(),
): Promise<SignedLink> {
  const claim = { id, user, expires: String(Math.floor(now.getTime() / 1000) + LINK_MINUTES * 60) };
  return { ...claim, signature: await signatureOf(db, what, claim) };
}

/** The user whom the link was made for, with the rights that they have now. */
export async function holderOf(db: Database, what: Export, link: SignedLink): Promise<Caller> {
  const [offered, expected] = [Buffer.from(link.signature), Buffer.from(await signatureOf(db, what, link))];
  if (offered.length !== expected.length || !timingSafeEqual(offered, expected))
    throw new Refusal(notice("report.linkInvalid"));
  if (Number(link.expires) * 1000 <= Date.now()) throw new Refusal(notice("report.linkExpired"));
  const holder = await reporterOf(db, link.user);
  if (!holder) throw new Refusal(notice("access.denied"));
  return holder;
}
