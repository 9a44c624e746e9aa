import { errorCode } from "../operator-error.ts";

function sqlState(error: unknown): string | undefined {
  return errorCode(error instanceof Error ? (error.cause ?? error) : error);
}

/** A row could not be deleted because another still points to it. */
export function isStillReferenced(error: unknown): boolean {
  return sqlState(error) === "23503";
}

/** A row would have had the same key as another. */
export function isUniqueViolation(error: unknown): boolean {
  return sqlState(error) === "23505";
}
