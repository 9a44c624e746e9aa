import { sayOnPage } from "#app/components/words.ts";
import { noticeOfStatus, type Problem } from "#app/request/problem.ts";
import { generalNotices } from "#contract/common/notices.ts";
import { sendUpload } from "./upload-progress.ts";

/** Remix has no other place where its requests can be reached. Every other request goes on as it was. */
export function watchRouterRequests(): void {
  const plainFetch = window.fetch.bind(window);
  window.fetch = (address, init) =>
    typeof address === "string" && /[?&]_data=/.test(address)
      ? (sendUpload(address, init) ?? plainFetch(address, init)).then(withWordsForProxy)
      : plainFetch(address, init);
}

/** A proxy answers with a page of its own while the portal is down, and Remix would keep its text but not its status. */
function withWordsForProxy(response: Response): Response {
  const { status, headers } = response;
  const isFromPortal = ["response", "catch", "error"].some((kind) => headers.has(`x-remix-${kind}`));
  if (status < 500 || isFromPortal) return response;
  const problem: Problem = { problem: sayOnPage(generalNotices[noticeOfStatus(status)]), fields: {} };
  return new Response(JSON.stringify(problem), {
    status,
    headers: { "content-type": "application/json", "x-remix-catch": "yes" },
  });
}
