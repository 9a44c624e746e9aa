import type { z } from "zod";
import { redirectSaying } from "#app/request/flash.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import type { Endpoint } from "#contract/endpoint.ts";
import type { Wording } from "#contract/values/wording.ts";
import { type Intent, intent } from "./submit.server.ts";

/** The commonest intent: the form is one endpoint's input, and afterwards the user is told `done` at the address `to`. */
export function callIntent(
  visit: Visit,
  endpoint: Endpoint<"json"> & { input: z.ZodType<object, object> },
  done: Wording,
  to: string = visit.url.pathname,
): Intent<never> {
  return intent(endpoint.input, async (input) => {
    await visit.services.call(endpoint, input);
    return redirectSaying(visit, to, done[visit.language]);
  });
}
