import type { z } from "zod";
import type { RequestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import type { Wording } from "#contract/common/wording.ts";
import type { Endpoint } from "#contract/endpoint.ts";
import { type Intent, intent } from "./submit.server.ts";

/** The commonest intent: the form is one endpoint's input, and afterwards the user is told `done` at the address `to`. */
export function callIntent(
  context: RequestContext,
  endpoint: Endpoint<"json"> & { input: z.ZodType<object, object> },
  done: Wording,
  to: string = context.url.pathname,
): Intent<never> {
  return intent(endpoint.input, async (input) => {
    await context.services.call(endpoint, input);
    return redirectWithMessage(context, to, done[context.language]);
  });
}
