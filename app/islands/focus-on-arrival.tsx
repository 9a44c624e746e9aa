import { useLocation, useNavigationType } from "@remix-run/react";
import { useEffect, useRef } from "react";

/** After a navigation by script, puts the focus where a page load would: on the fragment's target, or the new title. */
export function FocusOnArrival(): null {
  const location = useLocation();
  const navigationType = useNavigationType();
  const previous = useRef(location);

  useEffect(() => {
    const from = previous.current;
    previous.current = location;
    if (from === location || navigationType === "POP") return;
    const isPlaced = document.activeElement?.closest("[role=dialog], [data-announcement]");
    const target = location.hash ? document.getElementById(location.hash.slice(1)) : null;
    const isLost = from.pathname !== location.pathname || document.activeElement === document.body;
    if (target) target.focus({ preventScroll: true });
    else if (isLost && !isPlaced) document.querySelector("h1")?.focus({ preventScroll: true });
  }, [location, navigationType]);

  return null;
}
