import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import type { TypedResponse } from "@remix-run/node";
import type { z } from "zod";
import { isOwnForm } from "#app/auth/csrf.server.ts";
import { caughtProblem, isExpiredLogin, problemResponse } from "#app/request/problem.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import { wordFields } from "#app/upstream/failure.ts";
import { faultsOf } from "#contract/fields.ts";
import { notice, Refusal, wordNotice } from "#contract/notices/index.ts";
import { type FormLimits, type ReceivedFile, type ReceivedForm, receiveForm } from "./receive.server.ts";
import { FORM_FIELDS, type FormValues, type Rejected, rejectionOf } from "./rejection.ts";
import { handBack } from "./unsent.server.ts";

export type Intent<Data> = (form: ReceivedForm, visit: Visit) => Promise<TypedResponse<Data>>;

/** What to do with one of a route's forms, once its fields fit `shape`. */
export function intent<Input, Data = never>(
  shape: z.ZodType<Input>,
  perform: (input: Input, files: ReceivedFile[]) => Promise<TypedResponse<Data>>,
): Intent<Data> {
  return ({ values, files }, { language }) => {
    const parsed = shape.safeParse(values);
    if (!parsed.success) throw invalid(wordFields(faultsOf(parsed.error), language));
    return perform(parsed.data, files);
  };
}

/** To throw for a fault in a field that a schema cannot see. */
export function invalid(errors: Record<string, string>): Response {
  return problemResponse(400, Object.values(errors).join(" "), errors);
}

const TEXT_ONLY: FormLimits = { files: 0, textMegabytes: 1 };

/**
 * The body of every action: reads the form, checks its token, and runs the intent that it names. Whatever goes wrong
 * comes back as a rejection that holds what was typed.
 */
export async function submit<Data = never>(
  visit: Visit,
  intents: Record<string, Intent<Data>>,
  limits: Partial<FormLimits> = {},
): Promise<TypedResponse<Data | Rejected>> {
  const { language } = visit;

  async function perform(form: ReceivedForm): Promise<TypedResponse<Data | Rejected>> {
    const name = String(form.values[FORM_FIELDS.intent]);
    const chosen = Object.hasOwn(intents, name) ? intents[name] : undefined;
    if (!chosen || !(await isOwnForm(visit, form.values[FORM_FIELDS.token]))) {
      return reject(form.values, 403, wordNotice(notice("form.forged"), language));
    }
    visit.namePost(await nameOf(form));
    try {
      return await chosen(form, visit);
    } catch (thrown) {
      if (isExpiredLogin(thrown)) throw handBack(visit, form);
      const { status, problem, fields } = caughtProblem(thrown);
      return reject(form.values, status, problem, fields);
    }
  }

  return receiveForm(visit.request, { ...TEXT_ONLY, ...limits }, perform).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return reject({}, 400, wordNotice(error.notice, language));
  });
}

/** The token differs each time that a page is made, so only the same content from the same page has the same name. */
async function nameOf({ values, files }: ReceivedForm): Promise<string> {
  const sizes = await Promise.all(
    files.map(async (file) => [file.name, "path" in file && (await stat(file.path)).size]),
  );
  return createHash("sha256")
    .update(JSON.stringify([values, sizes]))
    .digest("base64url");
}

function reject(
  typed: FormValues,
  status: number,
  message: string,
  errors: Record<string, string> = {},
): TypedResponse<Rejected> {
  const hasErrors = Object.keys(errors).length > 0;
  return json(
    { rejection: { ...rejectionOf(typed), errors, message: hasErrors ? null : message, isPageStale: status === 403 } },
    { status },
  );
}
