/** Fetches one notice: its page, and the attachments and pictures that belong to it. */

import { createHash } from "node:crypto";
import {
  type LinkedFile,
  MAX_NOTICE_FILES,
  MAX_NOTICE_MEGABYTES,
  type Trace,
  type Validators,
} from "#contract/common/crawler/values.ts";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { notice } from "#contract/notices.ts";
import type { Article } from "#formats/read/website/article.ts";
import { fileNameIn } from "#formats/read/website/links.ts";
import type { Entry } from "#formats/read/website/list-page.ts";
import { isMarkedRepealed, withoutRepealMark } from "#formats/read/website/metadata.ts";
import { type Fetched, FetchFailure, type Site } from "./client.ts";
import type { Parser } from "./parser.ts";

/** A file as it came. One that could not be fetched has no bytes, and a review names it as unread. */
export type NoticeFile = { address: string; name: string; bytes: Uint8Array };

export type FetchedNotice = Pick<Article, "number" | "issuer" | "issuedOn" | "isRepealed"> & {
  title: string;
  /** A list may lead straight to a file, which then stands here. */
  page: NoticeFile;
  isWebPage: boolean;
  attachments: NoticeFile[];
  trace: Trace;
};

export function isWebPage({ mediaType, bytes }: Fetched): boolean {
  const head = bytes.toString("latin1", 0, 1024);
  if (["%PDF", "PK\x03", "\xd0\xcf", "{\\rtf"].some((mark) => head.startsWith(mark))) return false;
  return /html/i.test(mediaType) || (!/word|excel/i.test(mediaType) && /<(!doctype html|html)[\s>]/i.test(head));
}

/** Gives nothing if the site says that neither the page nor any of its files has changed since `known`. */
export async function fetchNotice(
  site: Site,
  parser: Parser,
  entry: Entry,
  known?: Trace,
): Promise<FetchedNotice | undefined> {
  const arrived = new Map<string, Fetched>();

  async function getFile(
    { address, isAttachment }: LinkedFile,
    since?: Validators,
  ): Promise<Fetched | "same" | "lost"> {
    try {
      const file = arrived.get(address) ?? (await site.getIfChanged(address, since ?? {}));
      if (!file) return "same";
      // A page in place of an attachment is the site's refusal or its sign-in form.
      if (isAttachment && isWebPage(file)) return "lost";
      arrived.set(address, file);
      return file;
    } catch (error) {
      if (!(error instanceof FetchFailure)) throw error;
      // A passing fault must not make a new version that lacks a file.
      const wasHad = known?.files.some((each) => each.address === address && each.validators);
      if (error.kind === "passing" && wasHad) throw error;
      return "lost";
    }
  }

  async function hasChangedFile({ files }: Trace): Promise<boolean> {
    for (const file of files.slice(0, MAX_NOTICE_FILES)) {
      if ((await getFile(file, file.validators)) !== (file.validators ? "same" : "lost")) return true;
    }
    return false;
  }

  const changed = await site.getIfChanged(entry.address, known?.page ?? {});
  if (!changed && known && !(await hasChangedFile(known))) return undefined;
  const page = changed ?? (await site.get(entry.address));
  const article = isWebPage(page) ? await parser.article(page) : undefined;
  const isSentHome = page.address !== entry.address && /\/(index\.\w+)?$/.test(page.address) && !article?.hasBody;
  if (article?.isErrorPage || isSentHome || page.bytes.length === 0)
    throw new FetchFailure("gone", notice("crawl.noSuchPage"));

  const digest = createHash("sha256").update(article ? article.wording : page.bytes);
  const attachments: NoticeFile[] = [];
  const files: Trace["files"] = [];
  let room = MAX_NOTICE_MEGABYTES * MEGABYTE - page.bytes.length;
  for (const link of article?.files ?? []) {
    const outcome = files.length < MAX_NOTICE_FILES && room > 0 ? await getFile(link) : "lost";
    const file = typeof outcome === "string" ? undefined : outcome;
    room -= file?.bytes.length ?? 0;
    const bytes = file && room >= 0 ? file.bytes : Buffer.alloc(0);
    files.push({ ...link, validators: file?.validators });
    // The review judges by itself whether a missing picture or frame matters.
    if (bytes.length > 0 || !link.isShown) attachments.push({ address: link.address, name: link.name, bytes });
    digest.update(bytes);
  }

  const heading = headingOf(entry, article?.titles ?? []);
  return {
    title:
      (isWholeTitle(entry.title) ? entry.title : withoutRepealMark(heading ?? entry.title)) || fileNameIn(page.address),
    number: article?.number,
    issuer: article?.issuer,
    issuedOn: article?.issuedOn ?? entry.issuedOn,
    isRepealed: Boolean(article?.isRepealed) || isMarkedRepealed(heading ?? ""),
    page: { address: page.address, name: article ? "正文.html" : fileNameIn(page.address), bytes: page.bytes },
    isWebPage: Boolean(article),
    attachments,
    trace: { fingerprint: digest.digest("hex"), page: page.validators, files },
  };
}

const CUT = /(\.{3}|…+)$/;

/** A list may cut a title short, and a file that it links to has no page to complete it from. */
export function isWholeTitle(title: string): boolean {
  return title !== "" && !CUT.test(title);
}

/** The title as the page has it, which is the first that begins as the list's does. */
function headingOf({ title }: Entry, titles: readonly string[]): string | undefined {
  const start = title.replace(CUT, "");
  const alike = titles.filter((each) => withoutRepealMark(each).startsWith(start));
  return (start && alike.find(isMarkedRepealed)) || alike[0];
}
