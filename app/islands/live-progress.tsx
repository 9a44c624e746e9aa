import { useNavigation, useRevalidator } from "@remix-run/react";
import { type ReactElement, useEffect, useState } from "react";
import { useAddress } from "#app/components/address.ts";
import { reviewWords } from "#app/components/review-names.ts";
import { useScripts } from "#app/components/use-scripts.ts";
import { useSay } from "#app/components/words.ts";

/** Some proxies hold a stream back until it ends, so the page is also fetched again at this pace. */
const FALLBACK_MS = 10_000;
const POLL_MS = 2000;

/**
 * Keeps the page in step with running analyses. Without scripts it is a link to check again. With no `ids`, as where
 * several documents end each second, the page is simply fetched again at a steady pace.
 */
export function LiveProgress({ ids = [] }: { ids?: readonly string[] }): ReactElement | null {
  const say = useSay();
  const here = useAddress()({});
  const hasScripts = useScripts();
  const { revalidate, state } = useRevalidator();
  const isIdle = useNavigation().state === "idle" && state === "idle";
  const [isBehind, setBehind] = useState(false);
  const query = ids.map((id) => `id=${id}`).join("&");

  useEffect(() => {
    const events = query ? new EventSource(`/progress?${query}`) : undefined;
    events?.addEventListener("message", () => setBehind(true));
    const fallback = setInterval(() => setBehind(true), events ? FALLBACK_MS : POLL_MS);
    return () => {
      events?.close();
      clearInterval(fallback);
    };
  }, [query]);

  // One fetch at a time: on a slow line, each new one would cancel the last and none would ever finish.
  useEffect(() => {
    if (!isBehind || !isIdle) return;
    setBehind(false);
    revalidate();
  }, [isBehind, isIdle, revalidate]);

  if (hasScripts) return null;
  return (
    <a href={here} className="button button-small">
      {say(reviewWords.checkAgain)}
    </a>
  );
}
