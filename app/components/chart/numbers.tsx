import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";

export const numberWords = catalogue({ noData: { zh: "无数据", en: "No data" } });

/** 12,345.6. Not by Intl, whose output differs between Node and old browsers and breaks hydration. */
export function formatNumber(value: number, decimals = 0): string {
  const [whole = "", fraction] = value.toFixed(decimals).split(".");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
}

/** 12.5%, or null when there is nothing to be a share of. Rounding never turns "some" into none or all. */
export function formatPercent(part: number, whole: number): string | null {
  if (whole === 0) return null;
  const percent = (100 * part) / whole;
  if (percent > 0 && percent < 0.05) return "<0.1%";
  if (percent < 100 && percent >= 99.95) return ">99.9%";
  return `${formatNumber(percent, 1)}%`;
}

export function NoData(): ReactElement {
  return <span className="whitespace-nowrap text-slate-600">{useT()(numberWords.noData)}</span>;
}

type AmountProps = {
  value: number | null;
  decimals?: number;
  /** What the number counts. Zero opens nothing. */
  to?: string;
  /** Says what is counted, to someone who meets the link without its row and column. */
  about?: string;
};

export function Amount({ value, decimals, to, about }: AmountProps): ReactElement {
  if (value === null) return <NoData />;
  const text = formatNumber(value, decimals);
  if (!to || value === 0) return <>{text}</>;
  return (
    <Link to={to} aria-label={about && `${about}: ${text}`} className="link inline-block min-w-6">
      {text}
    </Link>
  );
}

type ShareProps = Pick<AmountProps, "to" | "about"> & { part: number; whole: number };

/** A share, always with its denominator: 12.5% (3/24). */
export function Share({ part, whole, to, about }: ShareProps): ReactElement {
  const percent = formatPercent(part, whole);
  if (percent === null) return <NoData />;
  const fraction = `(${formatNumber(part)}/${formatNumber(whole)})`;
  return (
    <span className="whitespace-nowrap tabular-nums">
      {to ? (
        <Link to={to} aria-label={about && `${about}: ${percent}`} className="link">
          {percent}
        </Link>
      ) : (
        percent
      )}{" "}
      <span className="text-xs font-normal text-slate-600">{fraction}</span>
    </span>
  );
}
