import { useEffect } from "react";

/** Says on the document that scripts have taken over, for styles and for tools that must wait until they have. */
export function MarkScripts(): null {
  useEffect(() => document.documentElement.setAttribute("data-scripts", ""), []);
  return null;
}
