import { Link } from "@remix-run/react";
import { type ReactElement, type ReactNode, useId } from "react";
import { useT } from "#app/components/words.ts";
import { messages } from "./messages.ts";

type Props<Data> = {
  title: string;
  lead?: string;
  /** The page that has the rest. */
  more?: string;
  /** Null if its call failed. */
  data: Data | null;
  className?: string;
  children(data: Data): ReactNode;
};

/** One card of the portal. It fails by itself, and says so rather than look empty. */
export function Block<Data>({ title, lead, more, data, className = "", children }: Props<Data>): ReactElement {
  const t = useT();
  const id = useId();
  return (
    <section aria-labelledby={id} className={`card min-w-0 p-5 ${className}`}>
      <div className="flex items-baseline justify-between">
        <h2 id={id} className="border-l-4 border-brand pl-2.5 text-lg font-bold leading-6">
          {title}
        </h2>
        {more && (
          <Link to={more} aria-describedby={id} className="link ml-4 shrink-0 py-0.5 text-sm">
            {t(messages.more)}
          </Link>
        )}
      </div>
      {lead && <p className="mt-1 text-sm text-slate-600">{lead}</p>}
      <div className="mt-2">{data === null ? <Unavailable /> : children(data)}</div>
    </section>
  );
}

export function Unavailable(): ReactElement {
  return <Note>{useT()(messages.unavailable)}</Note>;
}

export function Note({ children }: { children: string }): ReactElement {
  return <p className="py-8 text-center text-slate-600">{children}</p>;
}
