import type { ReactElement, ReactNode } from "react";
import { Amount, Share } from "#app/components/chart/numbers.tsx";
import { useT } from "#app/components/words.ts";
import { type ListedCount, readIn } from "#contract/reporting/measure-counts/values.ts";
import type { Overview } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import { messages } from "./messages.ts";
import { countNames, type ListLink } from "./names.ts";

/** The four numbers that a director asks for first, each with what it is a share of. */
export function Headline({
  tally,
  previous,
  link,
}: Pick<Overview, "tally" | "previous"> & { link: ListLink }): ReactElement {
  const t = useT();
  const read = readIn(tally);
  const counted = (count: Exclude<ListedCount, "read">): Line => [
    t(countNames[count]),
    <Amount key={count} value={tally[count]} to={link({ count })} about={t(countNames[count])} />,
  ];
  const shares = (count: "confirmed" | "suspected"): Line[] => [
    [t(messages.ofRead), <Share key="now" part={tally[count]} whole={read} />],
    [t(messages.before), <Share key="before" part={previous[count]} whole={readIn(previous)} />],
  ];
  const unfinished = (["partial", "failed", "pending"] as const).filter((count) => tally[count] > 0);
  return (
    <section aria-label={t(messages.overview)} className="grid gap-4 sm:grid-cols-2 xl:grid-cols-4">
      <Tile
        title={t(messages.receivedTitle)}
        value={read}
        to={link({ count: "read" })}
        lines={(["measures", ...(unfinished.length > 0 ? unfinished : (["reviewed"] as const))] as const).map(counted)}
      />
      <Tile
        title={t(messages.confirmedTitle)}
        value={read > 0 ? tally.confirmed : null}
        to={link({ count: "confirmed" })}
        lines={[...shares("confirmed"), counted("confirmedFindings")]}
      />
      <Tile
        title={t(messages.suspectedTitle)}
        value={read > 0 ? tally.suspected : null}
        to={link({ count: "suspected" })}
        lines={[...shares("suspected"), counted("suspectedFindings")]}
      />
      <Tile
        title={t(messages.faultedTitle)}
        value={tally.checked > 0 ? tally.faulted : null}
        to={link({ count: "faulted" })}
        lines={[
          [t(messages.ofChecked), <Share key="now" part={tally.faulted} whole={tally.checked} />],
          [t(messages.before), <Share key="before" part={previous.faulted} whole={previous.checked} />],
          counted("checked"),
        ]}
      />
    </section>
  );
}

type Line = [name: string, value: ReactNode];

type TileProps = { title: string; value: number | null; to: string; lines: Line[] };

function Tile({ title, value, to, lines }: TileProps): ReactElement {
  const t = useT();
  return (
    <div className="card overflow-hidden">
      <div className="on-brand bg-gradient-to-br from-brand-dark to-brand px-4 py-3 print:bg-white print:bg-none print:text-black">
        <h2 className="text-sm font-medium">{title}</h2>
        <p className="[&_*]:!text-inherit [&_a]:decoration-1 [&_a]:underline-offset-4">
          <b className={`tabular-nums leading-[3rem] ${value === null ? "text-2xl" : "text-4xl"}`}>
            <Amount value={value} to={to} about={title} />
          </b>{" "}
          {value !== null && <span className="text-sm">{t(messages.measures)}</span>}
        </p>
      </div>
      <dl className="px-4 py-2 text-sm">
        {lines.map(([name, shown]) => (
          <div key={name} className="flex flex-wrap items-baseline justify-between py-0.5">
            <dt className="mr-2 text-slate-600">{name}</dt>
            <dd className="ml-auto text-right tabular-nums">{shown}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
