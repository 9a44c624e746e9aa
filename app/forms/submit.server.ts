import { json, type TypedResponse } from "@remix-run/node";
import type { z } from "zod";
import { verifyCsrf } from "#app/auth/csrf.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { caughtProblem, isExpiredLogin, problemResponse } from "#app/request/problem.server.ts";
import { wordFields } from "#app/upstream/failure.ts";
import { faultsOf } from "#contract/fields.ts";
import { notice, Refusal, wordNotice } from "#contract/notices.ts";
import { keepAttachment } from "./attachment.server.ts";
import { earlierRedirect, performOnce } from "./idempotency.server.ts";
import { asksForSearch, type Institutions, withMatches } from "./institution-search.server.ts";
import { type FormLimits, type ReceivedFile, type ReceivedForm, receiveForm } from "./receive.server.ts";
import { FORM_FIELDS, type Rejected, rejectionOf } from "./rejection.ts";
import { withRoom } from "./trial-room.server.ts";
import { handBack } from "./unsent.server.ts";

export type Intent<Data> = (form: ReceivedForm, context: RequestContext) => Promise<TypedResponse<Data>>;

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

type Options = FormLimits & {
  /** For a public page whose form is sent in its user's name: once their login has ended, it waits for a new one. */
  keepsSender?: boolean;
  /** For a post that does no harm when it is repeated. Nothing of it is kept, and it stops when the browser leaves. */
  isIdempotent?: boolean;
  /** The name of the form's `AttachmentField`. The intent gets the stored file's id as the field `<name>Id`. */
  attachment?: string;
  /** What the form's `InstitutionField` searches. A search hands the form back with its matches, and carries nothing out. */
  institutions?: () => Promise<Institutions>;
};

const TEXT_ONLY: FormLimits = { files: 0, textMegabytes: 1 };

/**
 * The body of every action: reads the form, checks its token, and runs the intent that it names, once however often
 * it is sent. Whatever goes wrong comes back as a rejection that holds what was typed.
 */
export async function submit<Data = never>(
  context: RequestContext,
  intents: Record<string, Intent<Data>>,
  { keepsSender, isIdempotent, attachment, institutions, ...limits }: Partial<Options> = {},
): Promise<TypedResponse<Data | Rejected>> {
  const { language, login } = context;

  async function perform(received: ReceivedForm): Promise<TypedResponse<Data | Rejected>> {
    const name = String(received.values[FORM_FIELDS.intent]);
    const chosen = Object.hasOwn(intents, name) ? intents[name] : undefined;
    const sender = await verifyCsrf(context, received.values[FORM_FIELDS.token]);
    if (!chosen || sender !== (login?.userId ?? "")) {
      const earlier = sender !== undefined && (await earlierRedirect(context, received));
      if (earlier) return earlier;
      if (keepsSender && sender && !login) throw handBack(context, received);
      return reject(received, 403, wordNotice(notice("form.forged"), language));
    }
    let form = received;
    const run = async (): Promise<TypedResponse<Data>> => {
      if (attachment) form = await keepAttachment(context, received, attachment);
      return chosen(form, context);
    };
    try {
      if (institutions && asksForSearch(form.values))
        return json({ rejection: rejectionOf(withMatches(context, await institutions(), form.values), form.files) });
      return await (isIdempotent ? run() : performOnce(context, received, run));
    } catch (thrown) {
      if (isExpiredLogin(thrown)) throw handBack(context, form);
      const { status, problem, fields } = caughtProblem(thrown);
      return reject(form, status, problem, fields);
    }
  }

  return withRoom(context, { ...TEXT_ONLY, ...limits }, (within) =>
    receiveForm(context.request, within, perform),
  ).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return reject({ values: {}, files: [] }, 400, wordNotice(error.notice, language));
  });
}

function reject(
  { values, files }: ReceivedForm,
  status: number,
  message: string,
  errors: Record<string, string> = {},
): TypedResponse<Rejected> {
  const hasErrors = Object.keys(errors).length > 0;
  const reason = { errors, message: hasErrors ? null : message, isPageStale: [403, 409].includes(status) };
  return json({ rejection: { ...rejectionOf(values, files), ...reason } }, { status });
}
