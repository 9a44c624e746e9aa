import type { ReactElement } from "react";
import { formatNumber } from "#app/components/chart/numbers.tsx";
import { useShell } from "#app/components/shell.ts";
import { useT } from "#app/components/words.ts";
import type { Term } from "#contract/reporting/public-portal/endpoints.ts";
import { Note } from "./block.tsx";
import { messages } from "./messages.ts";

const SIZES = [
  "text-sm text-slate-600",
  "text-base text-slate-700",
  "text-xl text-brand",
  "text-2xl font-bold text-brand",
  "text-3xl font-bold text-brand-dark md:text-4xl",
];

/** Plain text, each term with its count, and the commonest in the middle. `terms` come commonest first. */
export function WordCloud({ terms }: { terms: readonly Term[] }): ReactElement {
  const t = useT();
  const { language } = useShell();
  const [commonest] = terms;
  if (!commonest) return <Note>{t(messages.noTerms)}</Note>;
  const side = (parity: number): Term[] => terms.filter((_, place) => place % 2 === parity);
  return (
    <ul className="mx-auto max-w-4xl py-3 text-center">
      {[...side(1).reverse(), ...side(0)].map(({ name, nameEn, count }) => (
        <li
          key={name}
          className={`mx-3 my-1.5 inline-block ${SIZES[Math.round((count / commonest.count) * (SIZES.length - 1))]}`}
        >
          {language === "zh" ? name : nameEn}{" "}
          <span className="text-xs font-normal tabular-nums text-slate-600">{formatNumber(count)}</span>
        </li>
      ))}
    </ul>
  );
}
