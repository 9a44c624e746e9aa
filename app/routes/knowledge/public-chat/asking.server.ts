import type { TypedResponse } from "@remix-run/node";
import { z } from "zod";
import type { EventView } from "#app/components/chat/view.ts";
import { wordEvents } from "#app/components/chat/wording.server.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { says } from "#contract/fields.ts";
import { api } from "#contract/index.ts";

const form = api.chat.askInPublic.input
  .pick({ message: true })
  .extend({ noStateSecrets: z.literal("on", says("upload.secretsUnconfirmed")) });

/** The body of both actions that take a visitor's message: the page's, and the stream's. */
export function submitMessage<Data>(
  context: RequestContext,
  seconds: number | undefined,
  respond: (events: AsyncIterable<EventView>) => Promise<TypedResponse<Data>>,
): Promise<TypedResponse<Data | Rejected>> {
  return submit(
    context,
    {
      send: intent(form, ({ message }) => {
        const events = context.services.stream(api.chat.askInPublic, { message, noStateSecrets: true, seconds });
        return respond(wordEvents(events, context.language));
      }),
    },
    { isIdempotent: true },
  );
}
