import type { LoaderFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { wordEvents } from "#app/components/chat/wording.server.ts";
import { relayEvents } from "#app/request/relay.server.ts";
import { api } from "#contract/index.ts";

/** A running turn, as server-sent events for `useLiveTurn`. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { services, url, language } = await guard(args);
  const turn = { id: url.searchParams.get("id") ?? "", number: url.searchParams.get("number") ?? "" };
  return relayEvents(wordEvents(services.stream(api.chat.watch, turn), language));
}
