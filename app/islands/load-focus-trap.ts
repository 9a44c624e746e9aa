/** The focus trap is a twelfth of a page's scripts, so it is fetched only when a dialog opens. */
import { useEffect, useState } from "react";
import type Trap from "./focus-trap.tsx";
import { IN_DIALOG, onDemand } from "./on-demand.ts";

const useTrapCode = onDemand(IN_DIALOG, () => import("./focus-trap.tsx"));

/** Undefined until it has come. On leaving, it gives the focus back to where it was. */
export function useFocusTrap(): typeof Trap | undefined {
  const [opener] = useState(() => (typeof document === "undefined" ? null : document.activeElement));
  useEffect(
    () => () => {
      // A dialog that closes to a fragment has just brought that place into view.
      const preventScroll = window.location.hash !== "";
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus({ preventScroll });
    },
    [opener],
  );
  return useTrapCode()?.default;
}
