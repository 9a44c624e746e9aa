import { useRevalidator } from "@remix-run/react";
import { useEffect, useState } from "react";
import type { DeepAnalysis } from "#contract/review/deep-analysis/endpoints.ts";
import { isUnderWay } from "#contract/review/deep-analysis/values.ts";

type Progress = Pick<DeepAnalysis, "state" | "segments" | "segmentsRead">;

const POLL_MS = 2000;
/** Long enough for the page to arrive on a slow line, since asking again would cancel it. */
const RELOAD_MS = 60_000;

/** Follows a deep analysis that is under way. It takes minutes, so the page itself is fetched again only at its end. */
export function useLiveReading(documentId: string, loaded: Progress): Progress {
  const { revalidate } = useRevalidator();
  const [live, setLive] = useState<Progress>();

  useEffect(() => {
    let isStopped = false;
    let timer = window.setTimeout(look, POLL_MS);

    async function look(): Promise<void> {
      const response = await fetch(`/reading?id=${documentId}`).catch(() => undefined);
      const now: Progress | undefined = response?.ok ? await response.json().catch(() => undefined) : undefined;
      if (isStopped || response?.status === 401) return;
      const hasEnded = now && !isUnderWay(now.state);
      if (hasEnded) revalidate();
      else if (now) setLive(now);
      timer = window.setTimeout(look, hasEnded ? RELOAD_MS : POLL_MS);
    }

    return () => {
      isStopped = true;
      window.clearTimeout(timer);
    };
  }, [documentId, revalidate]);

  return live ?? loaded;
}
