import { useNavigation, useRevalidator } from "@remix-run/react";
import { useCallback, useEffect, useState } from "react";

/** Some proxies hold a stream back until it ends, so a page that follows one is also fetched again at this pace. */
export const FALLBACK_MS = 10_000;

/** Gives the function that has the page's data fetched again. */
export function useCatchUp(): () => void {
  const { revalidate, state } = useRevalidator();
  const isIdle = useNavigation().state === "idle" && state === "idle";
  const [isBehind, setBehind] = useState(false);

  // One fetch at a time: on a slow line, each new one would cancel the last and none would ever finish.
  useEffect(() => {
    if (!isBehind || !isIdle) return;
    setBehind(false);
    revalidate();
  }, [isBehind, isIdle, revalidate]);

  return useCallback(() => setBehind(true), []);
}
