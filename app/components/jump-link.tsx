import type { AnchorHTMLAttributes, MouseEvent, ReactElement } from "react";

/** A link to another place on the page, which moves the focus there. The target needs a `tabIndex` if it is no control. */
export function JumpLink({
  target,
  ...anchor
}: { target: string } & AnchorHTMLAttributes<HTMLAnchorElement>): ReactElement {
  // With scripts, the router would take a new fragment for a navigation and put the old scroll position back.
  function jump(event: MouseEvent): void {
    event.preventDefault();
    document.getElementById(target)?.focus();
  }
  return <a {...anchor} href={`#${target}`} onClick={jump} />;
}
