import { type ReactElement, useEffect } from "react";
import { useAddress } from "#app/components/address.ts";
import { reviewWords } from "#app/components/review-names.ts";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import { FALLBACK_MS, useCatchUp } from "./catch-up.ts";

const POLL_MS = 2000;

/**
 * Keeps the page in step with running analyses. Without scripts it is a link to check again. With no `ids`, as where
 * several documents end each second, the page is simply fetched again at a steady pace.
 */
export function LiveProgress({ ids = [] }: { ids?: readonly string[] }): ReactElement | null {
  const t = useT();
  const here = useAddress()({});
  const hasScripts = useScripts();
  const catchUp = useCatchUp();
  const query = ids.map((id) => `id=${id}`).join("&");

  useEffect(() => {
    const events = query ? new EventSource(`/progress?${query}`) : undefined;
    events?.addEventListener("message", catchUp);
    const fallback = setInterval(catchUp, events ? FALLBACK_MS : POLL_MS);
    return () => {
      events?.close();
      clearInterval(fallback);
    };
  }, [query, catchUp]);

  if (hasScripts) return null;
  return (
    <a href={here} className="button button-small">
      {t(reviewWords.checkAgain)}
    </a>
  );
}
