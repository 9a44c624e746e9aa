/** The wrapping of every JSON answer: `{code, msg, data}` on the business base, `{status, msg, data}` on identity. */
import { z } from "zod";
import { type Base, LOGIN_INVALID } from "./common/wire.ts";
import type { Language } from "./common/wording.ts";
import { noticeShape } from "./fields.ts";
import { isNoticeKey, type Notice, type Refusal, wordNotice } from "./notices.ts";

export const VERDICTS = {
  business: { field: "code", success: 0, refusal: 1 },
  manage: { field: "code", success: 0, refusal: 1 },
  identity: { field: "status", success: 200, refusal: 400 },
} as const;

export function wrapSuccess(base: Base, data: unknown): object {
  const { field, success } = VERDICTS[base];
  return { [field]: success, msg: "ok", data };
}

export function wrapRefusal(base: Base, { notice, fields }: Refusal, language: Language): object {
  const { field, refusal } = VERDICTS[base];
  return {
    [field]: refusal,
    ...(["login.expired", "key.invalid"].includes(notice.key) && { status: LOGIN_INVALID }),
    msg: wordNotice(notice, language),
    msgKey: notice.key,
    msgParams: notice.params,
    fields,
    data: null,
  };
}

// Lenient, because the services may be someone else's, or newer than the portal and know notices that it does not.
const envelope = z.object({
  code: z.coerce.number().optional().catch(undefined),
  status: z.coerce.number().optional().catch(undefined),
  msg: z.string().catch(""),
  msgKey: z.unknown().optional(),
  msgParams: noticeShape.shape.params.default({}).catch({}),
  fields: z.record(z.string(), noticeShape).default({}).catch({}),
  data: z.unknown().optional(),
});

export type Unwrapped =
  | { verdict: "success"; data: unknown }
  | { verdict: "refused"; message: string; notice: Notice | undefined; fields: Record<string, Notice> }
  | { verdict: "login-invalid" }
  | { verdict: "unreadable" };

export function unwrap(base: Base, body: unknown): Unwrapped {
  const { data: answer } = envelope.safeParse(body);
  if (answer?.status === LOGIN_INVALID || answer?.code === LOGIN_INVALID) return { verdict: "login-invalid" };
  const { field, success } = VERDICTS[base];
  if (answer?.[field] === undefined) return { verdict: "unreadable" };
  if (answer[field] === success) return { verdict: "success", data: answer.data };
  const notice = isNoticeKey(answer.msgKey) ? { key: answer.msgKey, params: answer.msgParams } : undefined;
  return notice || answer.msg
    ? { verdict: "refused", message: answer.msg, notice, fields: answer.fields }
    : { verdict: "unreadable" };
}
