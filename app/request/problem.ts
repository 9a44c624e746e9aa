/** What a loader or action throws when it cannot go on. An error boundary shows it, and `submit` puts it in the form. */
export type Problem = { problem: string; fields: Readonly<Record<string, string>> };

export function isProblem(data: unknown): data is Problem {
  return typeof data === "object" && data !== null && "problem" in data && "fields" in data;
}

/** For an HTTP status that came without words, as one from a proxy does. */
export function noticeOfStatus(httpStatus: number): "call.network" | "call.serviceLost" | "call.failed" {
  if (httpStatus === 502) return "call.network";
  return httpStatus === 503 ? "call.serviceLost" : "call.failed";
}
