import { json, redirect } from "@remix-run/node";
import { z } from "zod";
import { addressWith } from "#app/components/address.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import { sendFile } from "#app/forms/uploads.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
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

export function intentsOf(context: RequestContext): Record<string, Intent<Unreadable>> {
  const { services, t, language, url } = context;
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
      if (count > 0) return redirectWithMessage(context, here, t(messages.savedWithFaults, { count }), "fault");
      return redirectWithMessage(
        context,
        addressWith(url, { ...NO_DIALOG, dialog: next || undefined }),
        t(messages.saved),
      );
    }),
    row: intent(returns.saveRow.input, async (row) => {
      const { place } = await services.call(returns.saveRow, row);
      return redirectWithMessage(
        context,
        addressWith(url, { ...NO_DIALOG, pageNum: pageOfRow(place) }),
        t(messages.saved),
      );
    }),
    upload: intent(
      returns.importSheet.input.omit({ fileId: true }).extend({ goAhead: ticked }),
      async (seen, files) => {
        const fileId = await sendFile(context, files);
        const { unreadable, taken } = await services.call(returns.importSheet, { ...seen, fileId });
        if (!taken) {
          const listed = unreadable.slice(0, MOST_LISTED).map((what) => wordNotice(what, language));
          return json({ unreadable: listed, count: unreadable.length }, { status: 400 });
        }
        const { figures, ledgerRows: rows } = taken;
        const news =
          rows === null ? t(messages.tookFigures) : t(figures ? messages.tookBoth : messages.tookLedger, { rows });
        return redirectWithMessage(context, addressWith(url, { ...NO_DIALOG, pageNum: undefined }), news);
      },
    ),
    removeRow: callIntent(context, returns.removeRow, messages.saved, here),
    refill: callIntent(context, returns.refill, messages.refilled, here),
    submit: callIntent(context, returns.submit, messages.submitted, here),
    accept: callIntent(context, returnTasks.accept, messages.accepted, here),
    sendBack: callIntent(context, returnTasks.sendBack, messages.sentBack, here),
  };
}
