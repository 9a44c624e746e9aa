import type { ActionFunctionArgs } from "@remix-run/node";
import { requestContext } from "#app/request/context.server.ts";
import { relayEvents } from "#app/request/relay.server.ts";
import { submitMessage } from "./asking.server.ts";

/** The public chat's form, answered in server-sent events for `useStreamedTurn`. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  return submitMessage(await requestContext(args), undefined, async (events) => relayEvents(events));
}
