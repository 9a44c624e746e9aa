import { RemixBrowser } from "@remix-run/react";
import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { NonceContext } from "./components/nonce.ts";
import { loadOnDemandCode } from "./islands/on-demand.ts";
import { watchRouterRequests } from "./islands/router-requests.ts";

async function hydrate(): Promise<void> {
  await loadOnDemandCode((selector) => document.querySelector(selector));
  watchRouterRequests();
  // The root's error page makes the head afresh, and without the nonce the theme's colours would be refused.
  const nonce = document.querySelector<HTMLElement>("style[nonce]")?.nonce;
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <NonceContext.Provider value={nonce}>
          <RemixBrowser />
        </NonceContext.Provider>
      </StrictMode>,
    );
  });
}

// An older browser would hydrate and then lose the value of the pressed button. It keeps the plain forms instead.
if ("SubmitEvent" in window && "ResizeObserver" in window) hydrate();
