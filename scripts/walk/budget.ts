/** What a first visit to a screen downloads, against the budget for slow lines. */
import { statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { packagePath } from "#platform/package-files.ts";
import type { Screen } from "./crawl.ts";

export type Weight = { address: string; page: number; scripts: number; scriptsInGzip: number };

const BUDGET = { page: 30_000, scripts: 110_000 };

/** The page and its styles in gzip, which every browser takes, and the scripts in Brotli. */
export function weigh({ address, html }: Screen): Weight {
  const assets = [...new Set(html.match(/\/assets\/[\w.-]+/g))];
  const bytesOf = (extension: string, encoding: string): number =>
    assets
      .filter((asset) => asset.endsWith(extension))
      .reduce((sum, asset) => sum + statSync(packagePath(`build/client${asset}.${encoding}`)).size, 0);
  return {
    address,
    page: gzipSync(html).length + bytesOf(".css", "gz"),
    scripts: bytesOf(".js", "br"),
    scriptsInGzip: bytesOf(".js", "gz"),
  };
}

export function overBudget({ address, page, scripts }: Weight): string[] {
  return [
    ...(page > BUDGET.page ? [`${address} has ${page} bytes of HTML and CSS`] : []),
    ...(scripts > BUDGET.scripts ? [`${address} has ${scripts} bytes of scripts`] : []),
  ];
}
