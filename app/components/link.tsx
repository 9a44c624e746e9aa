// biome-ignore lint/style/noRestrictedImports: this is the one place that wraps it
import { Link as RouterLink } from "@remix-run/react";
import type { AnchorHTMLAttributes, ReactElement } from "react";

type Props = Omit<AnchorHTMLAttributes<HTMLAnchorElement>, "href"> & {
  /** Begins with a slash, so that the server and the router write the same address. */
  to: string;
  replace?: boolean;
  preventScrollReset?: boolean;
};

/**
 * A link to another screen. The router's own resolves its address three times, which was a seventh of the server's
 * time for a list. Nobody clicks on the server, so there it is the bare anchor.
 */
export function Link(props: Props): ReactElement {
  if (!import.meta.env.SSR) return <RouterLink discover="none" {...props} />;
  const { to, replace, preventScrollReset, ...anchor } = props;
  return <a href={to} {...anchor} />;
}
