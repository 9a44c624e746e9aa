import { api } from "#contract/index.ts";
import { directClient } from "#server/direct-client.ts";

/** Sends a message, follows its turn to the end, and gives that with its conversation's `id`. */
export async function said(user, message: string, { kind = "review", ...fields } = {}) {
  return lastOf(user.stream(api.chat[kind], { message, noStateSecrets: true, ...fields }));
}

export async function lastOf(events) {
  let last;
  for await (const event of events) last = event;
  return { id: last.id, ...last.turn };
}

/** A promise for the model server to wait on, in the middle of a reply. */
export function gate() {
  let open = () => {};
  const closed = new Promise<void>((resolve) => (open = resolve));
  return { closed, open };
}

export const keysOf = ({ answer }) => answer.remarks.map(({ key }) => key);
export const placesOf = ({ answer }) => answer.points.map(({ location }) => location);
export const quotaOf = async (user) => (await user.call(api.quota.remaining, {})).remainNumber;
export const visitorAt = ({ dispatch }, address) => directClient(dispatch, undefined, { address });
export const askInPublic = (visitor, message, fields = {}) =>
  lastOf(visitor.stream(api.chat.askInPublic, { message, noStateSecrets: true, ...fields }));
