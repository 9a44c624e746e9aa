/** Commands that change the data. While a server holds the data folder, they ask it to do the work. */
import { resolve } from "node:path";
import { z } from "zod";
import { resetPasswordOf } from "#api/accounts/index.ts";
import type { Settings } from "#contract/settings.ts";
import { askHolder, FolderInUse } from "#platform/folder-lock.ts";
import { openPlatform, type Platform } from "#platform/index.ts";
import { createLog } from "#platform/log.ts";
import { OperatorError } from "#platform/operator-error.ts";

const requestShape = z.object({ command: z.literal("reset-password"), userName: z.string() });
const answerShape = z.object({ isDone: z.boolean(), message: z.string() });

type OperatorRequest = z.output<typeof requestShape>;
type OperatorAnswer = z.output<typeof answerShape>;

async function perform({ db }: Platform, { userName }: OperatorRequest): Promise<OperatorAnswer> {
  const password = await resetPasswordOf(db, userName);
  return password
    ? { isDone: true, message: `User:     ${userName}\nPassword: ${password}` }
    : { isDone: false, message: `There is no user "${userName}".` };
}

export async function answerOperator(platform: Platform, request: string): Promise<string> {
  return JSON.stringify(await perform(platform, requestShape.parse(JSON.parse(request))));
}

export async function requestOfOperator(settings: Settings, request: OperatorRequest): Promise<OperatorAnswer> {
  try {
    const { platform, close } = await openPlatform(settings, createLog(), []);
    return await perform(platform, request).finally(close);
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
  }
  const answer = await askHolder(resolve(settings.DATA_DIR), JSON.stringify(request));
  if (!answer) throw new OperatorError("The process that holds the data folder is starting or stopping. Try again.");
  return answerShape.parse(JSON.parse(answer));
}
