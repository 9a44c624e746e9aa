import { json, redirect } from "@remix-run/node";
import type { ServiceFailure } from "#app/upstream/failure.ts";
import type { NoticeKey } from "#contract/notices.ts";
import type { Problem } from "./problem.ts";

/** Someone else acted first, so the page that sent the form is out of date. */
const OVERTAKEN: readonly NoticeKey[] = [
  "finding.meanwhile.confirmed",
  "finding.meanwhile.rejected",
  "finding.meanwhile.suspected",
  "finding.locked",
  "finding.nothingToObjectTo",
  "conclusion.reviewMoved",
];

const thrownProblems = new WeakMap<object, Problem & { status: number }>();

/** A response, because Remix hides the message of any error that a loader throws. */
export function problemResponse(status: number, problem: string, fields: Problem["fields"] = {}): Response {
  const response = json({ problem, fields }, { status });
  thrownProblems.set(response, { status, problem, fields });
  return response;
}

/** An unexpected failure is told as `unexpected`, which names the request. */
export function problemOfFailure({ kind, key, message, fields }: ServiceFailure, unexpected: string): Response {
  if (key === "call.failed") return problemResponse(502, unexpected);
  if (kind === "fault") return problemResponse(key === "call.timeout" ? 504 : 502, message);
  if (key === "record.notFound") return problemResponse(404, message);
  if (key === "learning.withdrawn") return problemResponse(410, message);
  if (key && OVERTAKEN.includes(key)) return problemResponse(409, message);
  return problemResponse(key === "access.denied" ? 403 : 400, message, fields);
}

const expiredLogins = new WeakSet<Response>();

/** The way back to the sign-in dialog. `signedOut` is the header that clears the session's cookie. */
export function expiredLogin(to: string, signedOut: string): Response {
  const response = redirect(to, { headers: { "set-cookie": signedOut } });
  expiredLogins.add(response);
  return response;
}

export function isExpiredLogin(thrown: unknown): thrown is Response {
  return thrown instanceof Response && expiredLogins.has(thrown);
}

/** The problem that was caught. Anything else, such as the redirect after an expired login, is thrown on. */
export function caughtProblem(thrown: unknown): Problem & { status: number } {
  const problem = typeof thrown === "object" && thrown !== null ? thrownProblems.get(thrown) : undefined;
  if (!problem) throw thrown;
  return problem;
}
