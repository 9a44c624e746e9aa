/** What a person does about findings that an exemption has set aside. */
import { audit } from "#api/common/audit-writer/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { changeFindings, decide, getFinding } from "./decisions.ts";
import { exemptionStates } from "./exemptions.ts";
import { listFindings } from "./findings.ts";
import { actorOf, addToHistory, type Entry, historiesOf } from "./history.ts";

export async function restoreFinding(context: Context, findingId: string): Promise<void> {
  const { db, caller } = context;
  const { documentId, location } = await getFinding(db, findingId);
  await changeFindings(context, documentId, async (document) => {
    await entriesSettingAside(context, [findingId]);
    // It decides nothing, so it must not count as a reviewing institution's decision.
    const actor = { ...(await actorOf(db, caller, document)), isReviewers: false };
    await addToHistory(db, findingId, [{ ...actor, act: "restored", reason: null }]);
    await audit(context, "decision", notice("audit.finding.restored", { location }), documentLink(documentId));
  });
}

/** Each rejection is the caller's own, with the exemption as its reason. */
export function rejectSetAside(context: Context, documentId: string): Promise<void> {
  return changeFindings(context, documentId, async () => {
    const ids = (await listFindings(context.db, documentId)).map(({ id }) => id);
    for (const { findingId, institutionName, reason } of await entriesSettingAside(context, ids))
      await decide(context, {
        findingId,
        decision: "rejected",
        rejection: `依据${institutionName}批准的豁免：${reason}`,
      });
  });
}

/** Refuses if none of the findings is set aside for the caller. */
async function entriesSettingAside({ db, caller }: Context, findingIds: readonly string[]): Promise<Entry[]> {
  const histories = await historiesOf(db, findingIds);
  const states = await exemptionStates(db, caller.institutionId, histories);
  const entries = [...histories].flatMap(([id, history]) => (states.get(id) === "set-aside" ? history.slice(-1) : []));
  if (entries.length === 0) throw new Refusal(notice("exemption.nothingSetAside"));
  return entries;
}
