import { setTimeout as sleep } from "node:timers/promises";
import { redirect } from "@remix-run/node";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import { sendFile } from "#app/forms/uploads.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { statuteLink } from "#contract/common/statutes/values.ts";
import { api } from "#contract/index.ts";

/** Most files are read within this, and then a user without scripts need not ask for the result. */
const BRIEF_WAIT = { looks: 10, everyMs: 300 };

export function importIntent(context: RequestContext): Intent<never> {
  const { services } = context;
  return intent(api.statutes.import.input.omit({ fileId: true }), async (details, files) => {
    const fileId = await sendFile(context, files);
    const { id } = await services.call(api.statutes.import, { ...details, fileId });
    for (let look = 0; look < BRIEF_WAIT.looks; look++) {
      await sleep(BRIEF_WAIT.everyMs);
      if ((await services.call(api.statutes.get, { id })).state !== "reading") break;
    }
    return redirect(statuteLink(id));
  });
}
