/** The focus trap is a twelfth of a page's scripts, so it is fetched only when a dialog opens. */
import { useEffect, useState } from "react";
import type Trap from "./focus-trap.tsx";

let loaded: typeof Trap | undefined;

/** The server waits for this, and so does hydration where the page came with an open dialog. */
export async function loadFocusTrap(): Promise<void> {
  loaded ??= (await import("./focus-trap.tsx")).default;
}

/** Undefined until it has come. On leaving, it gives the focus back to where it was. */
export function useFocusTrap(): typeof Trap | undefined {
  const [, setHasCome] = useState(Boolean(loaded));
  const [opener] = useState(() => (typeof document === "undefined" ? null : document.activeElement));
  useEffect(() => {
    // If it cannot be fetched, the server renders the dialog.
    loadFocusTrap().then(
      () => setHasCome(true),
      () => window.location.reload(),
    );
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, [opener]);
  return loaded;
}
