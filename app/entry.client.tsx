import { RemixBrowser } from "@remix-run/react";
import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { watchUploads } from "./islands/upload-progress.ts";

// An older browser would hydrate and then lose the value of the pressed button. It keeps the plain forms instead.
if ("SubmitEvent" in window && "ResizeObserver" in window) {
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
