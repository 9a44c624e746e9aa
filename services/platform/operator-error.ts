/** A fault in how the program was set up or started. The command line prints its message, without a stack. */
export class OperatorError extends Error {
  override name = "OperatorError";
}

/** The `code` of a system error, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}
