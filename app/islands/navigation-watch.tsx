import { useLocation, useNavigation } from "@remix-run/react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { Notification } from "#app/components/notification.tsx";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";

const messages = catalogue({ chunkFailed: { zh: "页面加载失败（{type}）", en: "The page failed to load ({type})" } });

const CHUNK_TIMEOUT_MS = 120_000;
const DESTINATION = "fair-review-destination";

class ChunkLoadError extends Error {
  override name = "ChunkLoadError";
}

/** Falls back to a plain page load when a navigation by script cannot be trusted: a new release, or a lost chunk. */
export function NavigationWatch(): ReactElement | null {
  const t = useT();
  const here = useLocation();
  const { location, formMethod } = useNavigation();
  const destination = location && !formMethod ? location.pathname + location.search + location.hash : undefined;
  const isLeaving = location !== undefined && location.pathname !== here.pathname;
  const isOutdated = useIsOutdated(here.key);
  const [stalled, setStalled] = useState<{ error: ChunkLoadError; destination: string }>();

  useEffect(resumeAfterReload, []);

  useEffect(() => {
    if (!destination) return;
    // Only on the way to another screen, where whatever was typed here is being left anyway.
    if (isLeaving && isOutdated.current) return window.location.assign(destination);
    remember(destination);
    const timer = setTimeout(() => setStalled({ error: new ChunkLoadError(), destination }), CHUNK_TIMEOUT_MS);
    return () => {
      clearTimeout(timer);
      remember("");
    };
  }, [destination, isLeaving, isOutdated]);

  if (!stalled) return null;
  return (
    <Notification
      message={t(messages.chunkFailed, { type: stalled.error.name })}
      occasion={stalled}
      reloadTo={stalled.destination}
    />
  );
}

/** Fetches the version file after each navigation, and so never delays one. */
function useIsOutdated(locationKey: string): { readonly current: boolean } {
  const isOutdated = useRef(false);
  useEffect(() => {
    // The file is written by the build.
    if (import.meta.env.DEV) return;
    fetch(`/version.json?t=${Date.now()}`)
      .then((response) => response.json())
      .then(({ version }) => {
        isOutdated.current = version !== window.__remixManifest.version;
      })
      .catch(() => {});
  }, [locationKey]);
  return isOutdated;
}

/** When a screen's script fails to load, Remix reloads the page that the user was leaving. This takes them on. */
function resumeAfterReload(): void {
  const destination = remember("");
  const [load] = performance.getEntriesByType("navigation");
  if (destination && load instanceof PerformanceNavigationTiming && load.type === "reload")
    window.location.assign(destination);
}

/** Gives what was remembered before. A locked-down browser may have no storage at all. */
function remember(destination: string): string | null {
  try {
    const before = sessionStorage.getItem(DESTINATION);
    sessionStorage.setItem(DESTINATION, destination);
    return before;
  } catch {
    return null;
  }
}
