/** The allowances of a trial account. Anyone with a phone can open one, so all that it stores or sends is bounded. */
import { addingFiles } from "#api/common/files/index.ts";
import type { Endpoint } from "#contract/endpoint.ts";
import type { Area } from "#platform/area.ts";
import type { Call } from "#platform/http/binding.ts";
import { countCall } from "./daily.ts";
import { requireRoom, whileItFits } from "./storage.ts";

export { countCopies, spend as spendTrialAllowance } from "./daily.ts";

/** The dispatcher passes every call through here. */
export async function withinAllowances(endpoint: Endpoint, call: Call): Promise<Call> {
  const { caller, context, input, content } = call;
  if (!caller?.isTrial) return call;
  await countCall(context, caller.userId, endpoint, input);
  return { ...call, content: whileItFits(context, caller.userId, content) };
}

export const trialsArea: Area = {
  handlers: [],
  listeners: [addingFiles.on(({ uploaderId, sizes }, platform) => requireRoom(platform, uploaderId, sizes))],
};
