import { Link } from "@remix-run/react";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { Bar } from "#app/components/chart/bar.tsx";
import { formatNumber } from "#app/components/chart/numbers.tsx";
import { useT } from "#app/components/words.ts";
import { periodWording } from "#contract/common/periods.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { IndexResult, Place } from "#contract/reporting/fairness-index/endpoints.ts";
import {
  FEWEST_CHECKED,
  INDEX_PARTS,
  type IndexPart,
  type IndexPeriod,
  indexPartNames,
  type Weights,
} from "#contract/reporting/fairness-index/values.ts";
import type { CountLink } from "./count-link.ts";
import { indexWords } from "./words.ts";

const messages = catalogue({
  outOf: { zh: "满分 100", en: "out of 100" },
  weight: { zh: "权重 {weight}%", en: "Weight {weight}%" },
  inForceReviewed: { zh: "审查 {count} 件", en: "Measures reviewed: {count}" },
  checked: { zh: "上级核查 {count} 件", en: "Checked: {count}" },
  faulted: { zh: "确认问题 {count} 处", en: "Problems confirmed: {count}" },
  rectified: { zh: "{orders} 件工单中 {rectified} 件完成整改", en: "Work orders rectified: {rectified} of {orders}" },
  onTime: { zh: "{orders} 件工单中 {onTime} 件按期完成", en: "Rectified on time: {onTime} of {orders}" },
  noOrders: { zh: "没有已办结或已逾期的工单", en: "No work order is closed or overdue" },
  noUnits: { zh: "本期没有机构", en: "No institution in this period" },
  units: {
    zh: "{units} 个机构中 {activeUnits} 个有审查记录",
    en: "Institutions that review: {activeUnits} of {units}",
  },
});

type Props = IndexResult & {
  path: readonly Place[];
  period: IndexPeriod;
  weights: Weights;
  countLink?: CountLink;
  /** Lines beneath the score. */
  children?: ReactNode;
};

/** One region's score, beside its four parts and what each was made from. */
export function ScoreCard({ path, period, weights, score, parts, inputs, countLink, children }: Props): ReactElement {
  const t = useT();
  const { checked, orders, units } = inputs;
  const opening = (count: "orders" | "units", text: string): ReactNode =>
    countLink ? (
      <Link to={countLink(count)} className="link">
        {text}
      </Link>
    ) : (
      text
    );
  const grounds: Record<IndexPart, ReactNode> = {
    compliance: <Problems inputs={inputs} countLink={countLink} />,
    rectification: orders > 0 ? opening("orders", t(messages.rectified, inputs)) : t(messages.noOrders),
    timeliness: orders > 0 ? opening("orders", t(messages.onTime, inputs)) : t(messages.noOrders),
    coverage: units > 0 ? opening("units", t(messages.units, inputs)) : t(messages.noUnits),
  };
  return (
    <div className="card mb-4 overflow-hidden md:flex">
      <div className="on-brand flex shrink-0 flex-col justify-center bg-gradient-to-br from-brand-dark to-brand p-6 md:w-64 print:bg-white print:bg-none print:text-black">
        <h2 className="font-bold">
          <span className="block text-sm font-normal">{t(indexWords.title)}</span>{" "}
          {path[path.length - 1]?.name ?? t(indexWords.country)} · {t(periodWording(period))}
        </h2>
        {score === null ? (
          <>
            <p className="my-2 text-2xl font-bold">{t(indexWords.unranked)}</p>
            <p className="text-sm">{t(indexWords.whyUnranked, { checked, fewest: FEWEST_CHECKED })}</p>
          </>
        ) : (
          <p className="my-2">
            <b className="text-5xl tabular-nums">{score.toFixed(1)}</b>{" "}
            <span className="whitespace-nowrap text-sm">{t(messages.outOf)}</span>
          </p>
        )}
        <div className="text-sm">{children}</div>
      </div>
      <dl className="grid flex-1 gap-x-8 gap-y-4 p-6 sm:grid-cols-2">
        {INDEX_PARTS.map((part) => (
          <div key={part}>
            <dt className="font-bold">
              {t(indexPartNames[part])}{" "}
              <span className="text-sm font-normal text-slate-600">
                {t(messages.weight, { weight: weights[part] })}
              </span>
            </dt>
            <dd>
              {parts && (
                <span className="flex items-center">
                  <b className="w-16 shrink-0 text-xl tabular-nums text-brand">{parts[part].toFixed(1)}</b>
                  <Bar value={parts[part]} max={100} />
                </span>
              )}
              <p className="text-sm text-slate-600">{grounds[part]}</p>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** Where nothing was checked there is no count of problems, which is not the same as none. */
function Problems({ inputs, countLink }: Pick<Props, "inputs" | "countLink">): ReactNode {
  const t = useT();
  const { reviewed, checked, high, medium, low } = inputs;
  const counts = { inForceReviewed: reviewed, checked, faulted: high + medium + low };
  const shown = (["inForceReviewed", "checked", "faulted"] as const).filter(
    (name) => name !== "faulted" || checked > 0,
  );
  return shown.map((name, at) => {
    const text = t(messages[name], { count: formatNumber(counts[name]) });
    return (
      <Fragment key={name}>
        {at > 0 && " · "}
        {countLink && counts[name] > 0 ? (
          <Link to={countLink(name)} className="link whitespace-nowrap">
            {text}
          </Link>
        ) : (
          <span className="whitespace-nowrap">{text}</span>
        )}
      </Fragment>
    );
  });
}
