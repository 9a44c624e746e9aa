import { Fragment, type ReactElement, type ReactNode } from "react";

/** Terms beside their values. A term without a value is left out. */
export function Facts({ facts }: { facts: readonly [term: string, value: ReactNode][] }): ReactElement | null {
  const given = facts.filter(([, value]) => value);
  if (given.length === 0) return null;
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-2 text-sm">
      {given.map(([term, value]) => (
        <Fragment key={term}>
          <dt className="max-w-32 text-slate-600">{term}</dt>
          <dd className="whitespace-pre-wrap">{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
