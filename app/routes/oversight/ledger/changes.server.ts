import { addressWith } from "#app/components/address.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { api } from "#contract/index.ts";
import { ledgerLink } from "#contract/oversight/ledgers/values.ts";
import { messages } from "./messages.ts";

export function changeIntents(context: RequestContext): Record<string, Intent<never>> {
  const { services, t, url } = context;
  // What was just dealt with leaves a filtered list, so its later pages may no longer exist.
  const here = addressWith(url, { ticked: undefined, ...(url.searchParams.get("state") && { pageNum: undefined }) });
  return {
    issue: callIntent(context, api.ledgers.issue, messages.issued, addressWith(url, { tab: "units" })),
    answer: intent(api.ledgers.answer.input, async (answer) =>
      redirectWithMessage(context, here, t(messages.recorded, await services.call(api.ledgers.answer, answer))),
    ),
    check: intent(api.ledgers.check.input, async (check) =>
      redirectWithMessage(context, here, t(messages.recorded, await services.call(api.ledgers.check, check))),
    ),
    remind: intent(api.ledgers.remind.input, async (ledger) =>
      redirectWithMessage(context, here, t(messages.reminded, await services.call(api.ledgers.remind, ledger))),
    ),
    draw: intent(api.ledgers.drawSample.input, async (draw) => {
      const sample = await services.call(api.ledgers.drawSample, draw);
      return redirectWithMessage(context, `${ledgerLink(draw.id)}&state=sampled`, t(messages.drawn, sample));
    }),
  };
}
