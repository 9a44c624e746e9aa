import { redirect } from "@remix-run/node";
import { z } from "zod";
import { addressWith } from "#app/components/address.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import { sendFile } from "#app/forms/uploads.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { messages } from "./messages.ts";
import { addressOfNext, CELLS, gistOf, NO_DIALOG, pageOfRow, SUBMIT } from "./view.ts";

/** The first of the cells that could not be read, worded, and how many there are. */
export type Unreadable = { unreadable: string[]; count: number };

const MOST_LISTED = 50;

const { returns, returnTasks } = api;
const figuresForm = returns.saveFigures.input
  .omit({ cells: true })
  .extend({ next: z.string().default(""), shown: z.string().optional() })
  .loose();

export function intentsOf(visit: Visit): Record<string, Intent<Unreadable>> {
  const { services, say, language, url } = visit;
  const here = addressWith(url, NO_DIALOG);
  return {
    figures: intent(figuresForm, async (form) => {
      const { id, version, overwrite, contact, explanation, next, shown } = form;
      const cells = Object.fromEntries(CELLS.flatMap((name) => (name in form ? [[name, String(form[name])]] : [])));
      const typed = { id, version, overwrite, contact, explanation, cells };
      if (next && next !== SUBMIT) {
        // Saving stops a return from following the reviews, which a look at the ledger must not do.
        if (gistOf(Object.values(cells), form) !== shown) await services.call(returns.saveFigures, typed);
        // A word that it was saved would take the focus from the dialog.
        return redirect(addressOfNext(url, next));
      }
      const { faults: count } = await services.call(returns.saveFigures, typed);
      if (count > 0) return redirectSaying(visit, here, say(messages.savedWithFaults, { count }), "fault");
      return redirectSaying(visit, addressWith(url, { ...NO_DIALOG, dialog: next || undefined }), say(messages.saved));
    }),
    row: intent(returns.saveRow.input, async (row) => {
      const { place } = await services.call(returns.saveRow, row);
      return redirectSaying(visit, addressWith(url, { ...NO_DIALOG, pageNum: pageOfRow(place) }), say(messages.saved));
    }),
    upload: intent(returns.importSheet.input.omit({ fileId: true }), async (seen, files) => {
      const fileId = await sendFile(visit, files);
      const { unreadable, taken } = await services.call(returns.importSheet, { ...seen, fileId });
      if (!taken) {
        const listed = unreadable.slice(0, MOST_LISTED).map((what) => wordNotice(what, language));
        return json({ unreadable: listed, count: unreadable.length }, { status: 400 });
      }
      const { figures, ledgerRows: rows } = taken;
      const news =
        rows === null ? say(messages.tookFigures) : say(figures ? messages.tookBoth : messages.tookLedger, { rows });
      return redirectSaying(visit, addressWith(url, { ...NO_DIALOG, pageNum: undefined }), news);
    }),
    removeRow: callIntent(visit, returns.removeRow, messages.saved, here),
    refill: callIntent(visit, returns.refill, messages.refilled, here),
    submit: callIntent(visit, returns.submit, messages.submitted, here),
    accept: callIntent(visit, returnTasks.accept, messages.accepted, here),
    sendBack: callIntent(visit, returnTasks.sendBack, messages.sentBack, here),
  };
}
