/** A form's files wait on the disk before the services see them, so a trial account's allowance must hold there too. */
import { profileOf } from "#app/auth/profile.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { FormLimits } from "./receive.server.ts";

/** The bytes of each trial account's files that wait in this process. */
const waiting = new Map<string, number>();

export async function withRoom<T>(
  context: RequestContext,
  limits: FormLimits,
  receive: (limits: FormLimits) => Promise<T>,
): Promise<T> {
  const { login, settings } = context;
  // A login that has ended is dealt with once the form is read, so that its text can be handed back.
  const profile = login && limits.files > 0 ? await profileOf(context).catch(() => undefined) : undefined;
  if (!login || !profile || profile.auth) return receive(limits);

  const { userId } = login;
  const most = settings.TRIAL_STORAGE_MB;
  let own = 0;
  function takeRoom(bytes: number): Notice | undefined {
    const all = (waiting.get(userId) ?? 0) + bytes;
    if (all > most * MEGABYTE) return notice("trial.atOnce", { most });
    waiting.set(userId, all);
    own += bytes;
    return undefined;
  }
  try {
    return await receive({ ...limits, takeRoom });
  } finally {
    const others = (waiting.get(userId) ?? 0) - own;
    if (others > 0) waiting.set(userId, others);
    else waiting.delete(userId);
  }
}
