import { RemixBrowser } from "@remix-run/react";
import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { loadFocusTrap } from "./islands/load-focus-trap.ts";
import { watchUploads } from "./islands/upload-progress.ts";

async function hydrate(): Promise<void> {
  if (document.querySelector("[role=dialog]")) await loadFocusTrap();
  watchUploads();
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <RemixBrowser />
      </StrictMode>,
    );
  });
}

// An older browser would hydrate and then lose the value of the pressed button. It keeps the plain forms instead.
if ("SubmitEvent" in window && "ResizeObserver" in window) hydrate();
