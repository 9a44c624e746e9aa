import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Bar } from "#app/components/chart/bar.tsx";
import { FigureScroller } from "#app/components/chart/figure-scroller.tsx";
import { Amount, Share } from "#app/components/chart/numbers.tsx";
import { useHasScreen } from "#app/components/use-menu.ts";
import { useT } from "#app/components/words.ts";
import type { RuleRow, StatisticsFilters } from "#contract/reporting/work-statistics/endpoints.ts";
import { ANY_RULE, statisticsWords } from "#contract/reporting/work-statistics/values.ts";
import { localRuleIdOf, RULE_LIBRARY, rejectedClausesLink } from "#contract/review/rule-library/values.ts";
import { useRecordsLink } from "./links.ts";
import { messages, viewNames } from "./messages.ts";

type Props = { rules: readonly RuleRow[]; filters: StatisticsFilters };

const COUNTS = ["confirmed", "rejected", "decided"] as const;

export function RuleTable({ rules, filters }: Props): ReactElement {
  const t = useT();
  const recordsLink = useRecordsLink();
  const hasLibrary = useHasScreen(RULE_LIBRARY);
  const sum = (count: "confirmed" | "rejected"): number => rules.reduce((all, rule) => all + rule[count], 0);
  const total = { id: ANY_RULE, name: t(statisticsWords.total), citation: null };
  return (
    <FigureScroller caption={t(viewNames.rule)}>
      <thead>
        <tr className="whitespace-nowrap">
          {(["rule", ...COUNTS, "rejectedShare"] as const).map((column) => (
            <th key={column} scope="col">
              {t(statisticsWords[column])}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[{ ...total, confirmed: sum("confirmed"), rejected: sum("rejected") }, ...rules].map((rule) => {
          const { id, name, citation, confirmed, rejected } = rule;
          const counts = { confirmed, rejected, decided: confirmed + rejected };
          return (
            <tr key={id} className={id === ANY_RULE ? "bg-brand-tint" : "hover:bg-slate-50"}>
              <th scope="row" className="w-3/5">
                {id === ANY_RULE ? <b>{name}</b> : name}
                {id !== ANY_RULE && (
                  <p className="min-w-44 text-xs text-slate-600">
                    {[!localRuleIdOf(id) && id, citation].filter(Boolean).join(" · ")}
                  </p>
                )}
                {hasLibrary && rejected > 0 && (
                  <Link to={rejectedClausesLink(id === ANY_RULE ? undefined : id)} className="link block py-1 text-xs">
                    {t(messages.toLibrary)}
                  </Link>
                )}
              </th>
              {COUNTS.map((count) => (
                <td key={count}>
                  <Amount
                    value={counts[count]}
                    to={recordsLink({
                      ...filters,
                      kind: "decisions",
                      rule: id,
                      decision: count === "decided" ? undefined : count,
                    })}
                    about={`${id === ANY_RULE || localRuleIdOf(id) ? name : id}, ${t(statisticsWords[count])}`}
                  />
                </td>
              ))}
              <td>
                <Share part={rejected} whole={counts.decided} />
                <Bar value={rejected} max={counts.decided} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </FigureScroller>
  );
}
