/** What a route with a form re-exports, so that with scripts on, a dropped line does not cost the user their text. */
import type { ClientActionFunction, ShouldRevalidateFunction } from "@remix-run/react";
import { sayOnPage } from "#app/components/words.ts";
import { isProblem } from "#app/request/problem.ts";
import { generalNotices } from "#contract/common/notices.ts";
import { type Rejected, rejectionIn, UNSENT_STATUS } from "./rejection.ts";

/** Left alone, a post that cannot reach the services, or whose login has ended, would replace the form with an error page. */
export const clientAction: ClientActionFunction = async ({ serverAction }) => {
  try {
    return await serverAction();
  } catch (thrown) {
    if (thrown instanceof Response && thrown.status === UNSENT_STATUS) return thrown.json();
    const message = await faultIn(thrown);
    if (!message) throw thrown;
    return {
      rejection: { form: "", values: {}, files: [], errors: {}, message, isPageStale: false },
    } satisfies Rejected;
  }
};

async function faultIn(thrown: unknown): Promise<string | undefined> {
  if (thrown instanceof TypeError) return sayOnPage(generalNotices["call.network"]);
  if (thrown instanceof Error && thrown.name !== "AbortError") return sayOnPage(generalNotices["call.failed"]);
  if (!(thrown instanceof Response) || thrown.status < 500) return undefined;
  const data: unknown = await thrown.json().catch(() => undefined);
  return isProblem(data) ? data.problem : sayOnPage(generalNotices["call.failed"]);
}

/** A rejected post changed nothing, and fetching the page again might fail for the same reason. */
export const shouldRevalidate: ShouldRevalidateFunction = ({ actionResult, defaultShouldRevalidate }) =>
  rejectionIn(actionResult)?.isPageStale ?? defaultShouldRevalidate;
