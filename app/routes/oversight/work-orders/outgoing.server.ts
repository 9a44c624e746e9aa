/** A step that an issuer writes for others. If it concerns a complaint, it is sent only from its preview. */
import { json, type TypedResponse } from "@remix-run/node";
import type { z } from "zod";
import type { SignedInContext } from "#app/auth/guard.server.ts";
import { FORM_FIELDS, type Rejected, rejectionOf } from "#app/forms/rejection.ts";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { api } from "#contract/index.ts";
import type { OutgoingStep } from "#contract/oversight/work-orders/endpoints.ts";
import { asFormValue, KEPT_FILES, keptFilesIn } from "./kept-files.ts";
import { upload } from "./uploads.server.ts";
import type { Previewed } from "./view.ts";

export type Outcome = Previewed | Rejected;

type WithFiles<Input> = Input & { fileIds: string[] };

export function outgoingIntent<Input extends object>(
  context: SignedInContext,
  shape: z.ZodType<Input>,
  asStep: (input: WithFiles<Input>) => OutgoingStep,
  send: (input: WithFiles<Input>) => Promise<TypedResponse<never>>,
): Intent<Outcome> {
  const mayIssue = holdsAny(context.profile.roles, SUPERVISORS);
  return async (form) => {
    const { previewed, ...values } = form.values;
    const rejection = rejectionOf(values);
    if (previewed === "edit") return json({ rejection });
    return intent<Input, Outcome>(shape, async (fields, files) => {
      const attached = [...keptFilesIn(values), ...(await upload(context, files, "fileIds"))];
      const input = { ...fields, fileIds: attached.map(({ id }) => id) };
      const order =
        mayIssue && previewed !== "send" && (await context.services.call(api.workOrders.preview, asStep(input))).order;
      if (!order) return send(input);
      const kept = { ...rejection.values, [KEPT_FILES]: attached.map(asFormValue) };
      return json({
        preview: { order, intent: String(values[FORM_FIELDS.intent]), form: rejection.form, values: kept },
      });
    })(form, context);
  };
}
