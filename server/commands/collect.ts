import { lookup } from "node:dns/promises";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import {
  type Crawler,
  FetchFailure,
  type Listing,
  MOST_FAULTS_IN_A_ROW,
  openCrawler,
} from "#api/common/crawler/index.ts";
import { parseWebAddress } from "#contract/common/crawler/values.ts";
import { type Notice, notice, Refusal, wordNotice } from "#contract/notices.ts";
import { isDiskFull } from "#platform/disk-space.ts";
import { errorCode, OperatorError } from "#platform/operator-error.ts";
import { print, printData, printError, terminalLanguage } from "#platform/terminal.ts";
import type { Command } from "../cli.ts";
import { type Collected, writeArchives } from "../collect/archive.ts";
import { type Cache, openCache } from "../collect/cache.ts";

type Source = { address: string; unit?: string };
type Harvest = { notices: Collected[]; isWhole: boolean };

export const collect: Command = async (args, settings) => {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: { out: { type: "string" } } });
  if (positionals.length === 0 || !values.out || !/\.zip$/i.test(values.out))
    throw new OperatorError({
      zh: "请给出网址和要写入的压缩包：fair-review collect [单位=]网址… --out 文件.zip",
      en: "Give addresses and the ZIP to write: fair-review collect [UNIT=]URL… --out FILE.zip",
    });
  const sources = positionals.map(sourceOf);
  const path = resolve(values.out);
  const cache = await cacheBeside(path);

  // Whoever types an address here means it, even on a private network. No page can lead the crawler to another host.
  const named = await Promise.all(sources.map(({ address }) => addressesOf(address)));
  const allowed = [...settings.COLLECT_ALLOWED_ADDRESSES, ...named.flat()];
  const crawler = openCrawler({ ...settings, COLLECT_ALLOWED_ADDRESSES: allowed });
  const harvests = await Promise.all(sources.map((source) => harvest(crawler, cache, source))).finally(crawler.close);

  const all = harvests.flatMap(({ notices }) => notices);
  const notices = [...new Map(all.map((each) => [`${each.unit} ${each.address}`, each])).values()];
  if (notices.length === 0) {
    printError({ zh: "没有采集到任何文件，未写入压缩包。", en: "Nothing was collected, so no ZIP was written." });
    return 1;
  }
  for (const { file, count } of await writeArchives(path, notices, cache))
    print({
      zh: `已写入 ${file}：${count} 份文件及其附件。请在“定制审查”的任务中上传。`,
      en: `Wrote ${file}: ${count} notices with their attachments. Upload it to a task.`,
    });
  return harvests.every(({ isWhole }) => isWhole) ? 0 : 1;
};

function sourceOf(argument: string): Source {
  const [, unit, typed = argument] = /^([^=:/?]+)=(.*)$/.exec(argument) ?? [];
  const address = parseWebAddress(typed);
  if (address) return { address, unit: unit?.trim() };
  throw new OperatorError({
    zh: `“${argument}”不是网址。网址以 http:// 或 https:// 开头，不含用户名和密码。`,
    en: `"${argument}" is not an address. One begins with http:// or https://, and holds no user name or password.`,
  });
}

/** A later run may replace the ZIP of an earlier one, but a slip of the hand must not cost some other file. */
async function cacheBeside(path: string): Promise<Cache> {
  const folder = `${path}.cache`;
  if (existsSync(path) && !existsSync(folder))
    throw new OperatorError({
      zh: `${path} 已存在，未作改动。请另选文件名。`,
      en: `${path} exists, so it was left alone. Name another file.`,
    });
  return openCache(folder).catch((error: unknown) => {
    if (isDiskFull(error)) throw error;
    throw new OperatorError({
      zh: `无法写入 ${folder}（${errorCode(error)}）。`,
      en: `${folder} cannot be written (${errorCode(error)}).`,
    });
  });
}

async function addressesOf(address: string): Promise<string[]> {
  const found = await lookup(new URL(address).hostname.replace(/^\[|\]$/g, ""), { all: true }).catch(() => []);
  return found.map((each) => each.address);
}

function report(address: string, what: Notice): void {
  printData(`${address}: ${wordNotice(what, terminalLanguage())}`, "error");
}

/** The address of a single document stands for a column that lists only that. */
async function listOf(crawler: Crawler, address: string): Promise<Listing | undefined> {
  try {
    return await crawler.list(address);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.notice.key === "crawl.isArticle")
      return { name: "", entries: [{ address, title: "" }], pagesRead: 1, isWhole: true, remarks: [] };
    report(address, error.notice);
    return undefined;
  }
}

async function harvest(crawler: Crawler, cache: Cache, { address: home, unit }: Source): Promise<Harvest> {
  const listing = await listOf(crawler, home);
  if (!listing) return { notices: [], isWhole: false };
  const { entries, remarks, siteName } = listing;
  for (const remark of remarks) report(home, remark);
  print({ zh: `${home}：列出 ${entries.length} 份，正在采集…`, en: `${home}: ${entries.length} listed. Fetching…` });

  const folder = unit ?? siteName ?? new URL(home).host;
  const notices: Collected[] = [];
  let [fresh, failed, faultsInARow, isWhole] = [0, 0, 0, listing.isWhole];
  for (const entry of entries) {
    const { address } = entry;
    let kept = await cache.read(address);
    try {
      const known = kept?.trace;
      const isTried = faultsInARow < MOST_FAULTS_IN_A_ROW;
      const fetched = isTried ? await crawler.notice(home, entry, { known }) : undefined;
      if (isTried) faultsInARow = 0;
      else failed++;
      const isNew = fetched && fetched.trace.fingerprint !== known?.fingerprint;
      if (fetched) kept = await cache.write(address, isNew || !kept ? fetched : { ...kept, trace: fetched.trace });
      if (isNew) fresh++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report(address, error.notice);
      const kind = error instanceof FetchFailure ? error.kind : "refused";
      failed++;
      faultsInARow = kind === "passing" ? faultsInARow + 1 : 0;
      if (faultsInARow === MOST_FAULTS_IN_A_ROW) report(home, notice("crawl.siteFailing"));
      if (kind !== "passing") kept = undefined;
    }
    if (!kept) continue;
    notices.push({ address, unit, folder, isRepealed: Boolean(entry.isRepealed) || kept.isRepealed });
    for (const lost of kept.attachments.filter(({ bytes }) => bytes.length === 0)) {
      report(address, notice("crawl.attachmentLost", { name: lost.name }));
      isWhole = false;
    }
  }
  print({
    zh: `${home}：得到 ${notices.length} 份，其中新增或有修改 ${fresh} 份；未能采集 ${failed} 份。`,
    en: `${home}: ${notices.length} collected, of which ${fresh} are new or changed; ${failed} could not be fetched.`,
  });
  return { notices, isWhole: isWhole && failed === 0 };
}
