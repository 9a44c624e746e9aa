import type { Wording } from "#contract/common/wording.ts";

/**
 * A fault in how the program was set up or started. The command line prints its wording in the operator's language,
 * without a stack. Its `message`, which the log may record, is always English.
 */
export class OperatorError extends Error {
  override name = "OperatorError";
  readonly wording: Wording;

  constructor(wording: Wording) {
    super(wording.en);
    this.wording = wording;
  }
}

/** The `code` of a system error, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}
