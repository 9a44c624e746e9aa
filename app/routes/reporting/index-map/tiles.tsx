import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { numberWords } from "#app/components/chart/numbers.tsx";
import { indexWords } from "#app/components/fairness-index/words.ts";
import { useT } from "#app/components/words.ts";
import type { RegionScore } from "#contract/reporting/fairness-index/endpoints.ts";
import { messages } from "./messages.ts";

/** The bands are fixed, so that a shade means the same in every region and year. The lighter ones are the brand's, thinned. */
const BANDS = [
  { least: 90, shade: "bg-brand-dark", text: "text-white [--focus:#fff]" },
  { least: 80, shade: "bg-brand opacity-90", text: "text-white [--focus:#fff]" },
  { least: 70, shade: "bg-brand opacity-40", text: "text-slate-900" },
  { least: 0, shade: "bg-brand opacity-15", text: "text-slate-900" },
];
const UNRANKED = { shade: "border border-dashed border-slate-400", text: "text-slate-600" };

/** By code, so that a region keeps its tile from one period to the next. Those with no institution come last. */
function byPlace(a: RegionScore, b: RegionScore): number {
  return Math.sign(b.inputs.units) - Math.sign(a.inputs.units) || (a.code < b.code ? -1 : 1);
}

type Props = { rows: readonly RegionScore[]; linkTo: (row: RegionScore) => string | undefined };

export function Tiles({ rows, linkTo }: Props): ReactElement {
  const t = useT();
  const key = BANDS.map(({ least, shade }, at) => {
    const below = BANDS[at - 1]?.least;
    if (below === undefined) return { shade, name: t(messages.atLeast, { least }) };
    return { shade, name: least > 0 ? t(messages.between, { least, below }) : t(messages.under, { below }) };
  });
  const columns = rows.length > 9 ? "sm:grid-cols-4 lg:grid-cols-6" : "sm:grid-cols-3";
  return (
    <>
      <ul className={`grid grid-cols-2 gap-2 ${columns}`}>
        {[...rows].sort(byPlace).map((row) => (
          <Tile key={row.code} row={row} to={linkTo(row)} />
        ))}
      </ul>
      <div className="mt-4 text-sm text-slate-600">
        <ul aria-label={t(messages.legend)} className="cluster">
          {[...key, { ...UNRANKED, name: t(indexWords.unranked) }].map(({ shade, name }) => (
            <li key={name} className="flex items-center pr-2">
              <span className={`mr-1.5 h-4 w-6 rounded-sm ${shade}`} />
              {name}
            </li>
          ))}
        </ul>
        <p className="mt-2">{t(messages.schematic)}</p>
      </div>
    </>
  );
}

function Tile({ row: { name, score, rank, inputs }, to }: { row: RegionScore; to?: string }): ReactElement {
  const t = useT();
  const { shade, text } = BANDS.find(({ least }) => score !== null && score >= least) ?? UNRANKED;
  return (
    <li className={`relative ${text}`}>
      <span className={`absolute left-0 top-0 h-full w-full rounded-lg ${shade}`} />
      <div className="relative p-4">
        <h3 className="font-bold">
          {to ? (
            <Link
              to={to}
              className="underline underline-offset-2 after:absolute after:left-0 after:top-0 after:h-full after:w-full"
            >
              {name}
            </Link>
          ) : (
            name
          )}
        </h3>
        {score === null || rank === null ? (
          <p className="mt-1 text-sm">{t(inputs.reviewed > 0 ? indexWords.unranked : numberWords.noData)}</p>
        ) : (
          <>
            <p className="my-2 text-4xl font-bold tabular-nums">{score.toFixed(1)}</p>
            <p className="text-sm">
              <span className="mr-2">{t(messages.rank, { rank })}</span>{" "}
              <span className="inline-block">{t(messages.checked, inputs)}</span>
            </p>
          </>
        )}
      </div>
    </li>
  );
}
