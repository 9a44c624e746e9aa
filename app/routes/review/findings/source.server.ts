import type { SignedInContext } from "#app/auth/guard.server.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";
import { noticeStateNames } from "#contract/oversight/collecting/values.ts";
import type { DocumentRecord } from "#contract/review/documents/endpoints.ts";

const messages = catalogue({ source: { zh: "网站来源：{state}", en: "On its website: {state}" } });

export async function loadSource(
  { services, profile, t }: SignedInContext,
  { id, origin }: Pick<DocumentRecord, "id" | "origin">,
): Promise<string | null> {
  if (origin !== "website" || !profile.menu.includes("/collecting")) return null;
  const { state } = await services.call(api.collecting.notice, { id });
  return t(messages.source, { state: t(noticeStateNames[state]) });
}
