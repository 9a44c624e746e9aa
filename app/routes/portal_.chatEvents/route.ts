import type { ActionFunctionArgs } from "@remix-run/node";
import { relayEvents } from "#app/request/relay.server.ts";
import { openVisit } from "#app/request/visit.server.ts";
import { submitMessage } from "../portal_.chat/asking.server.ts";

/** The public chat's form, answered in server-sent events for `useStreamedTurn`. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  return submitMessage(await openVisit(args), undefined, async (events) => relayEvents(events));
}
