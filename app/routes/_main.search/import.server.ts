import { setTimeout as sleep } from "node:timers/promises";
import { redirect } from "@remix-run/node";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import { sendFile } from "#app/forms/uploads.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import { api } from "#contract/index.ts";
import { statuteLink } from "#contract/values/library.ts";

/** Most files are read within this, and then a user without scripts need not ask for the result. */
const BRIEF_WAIT = { looks: 10, everyMs: 300 };

export function importIntent(visit: Visit): Intent<never> {
  const { services } = visit;
  return intent(api.statutes.import.input.omit({ fileId: true }), async (details, files) => {
    const fileId = await sendFile(visit, files);
    const { id } = await services.call(api.statutes.import, { ...details, fileId });
    for (let look = 0; look < BRIEF_WAIT.looks; look++) {
      await sleep(BRIEF_WAIT.everyMs);
      if ((await services.call(api.statutes.get, { id })).state !== "reading") break;
    }
    return redirect(statuteLink(id));
  });
}
