import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { asLeft } from "#app/islands/remembered-lists.ts";
import { Icon } from "./icon.tsx";
import { Outcome } from "./outcome.tsx";

type Props = {
  title: ReactNode;
  /** A line beneath the title. */
  lead?: ReactNode;
  back?: { to: string; label: string };
  /** Links to the screens beside this one, opposite `back`. */
  nav?: ReactNode;
  /** At most one of these is the primary action. */
  actions?: ReactNode;
  children?: ReactNode;
};

/** The top of every screen: its title, its actions, and how the last post ended. */
export function Page({ title, lead, back, nav, actions, children }: Props): ReactElement {
  return (
    <>
      {back && (
        <div className="mb-1 flex flex-wrap items-center justify-between print:hidden">
          <Link
            to={asLeft(back.to)}
            className="mr-4 inline-flex items-center py-0.5 text-sm text-brand hover:underline"
          >
            <Icon name="back" size="h-4 w-4" />
            {back.label}
          </Link>
          {nav}
        </div>
      )}
      <div className="mb-4 items-start justify-between md:flex">
        <div className="min-w-0">
          <h1 tabIndex={-1} className="text-xl font-bold leading-9 xl:text-2xl xl:leading-9">
            {title}
          </h1>
          {lead && <div className="mt-1 text-sm text-slate-600">{lead}</div>}
        </div>
        {actions && (
          <div className="mt-3 shrink-0 md:ml-6 md:mt-1 print:hidden">
            <div className="cluster">{actions}</div>
          </div>
        )}
      </div>
      <Outcome />
      {children}
    </>
  );
}
