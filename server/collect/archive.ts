/** Writes collected pages and attachments as they came, with the sheet by which a task puts them together. */

import { closeSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { Zip, ZipDeflate } from "fflate";
import { isWholeTitle } from "#api/common/crawler/index.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { MAX_ARCHIVE_FILES, MAX_ARCHIVE_MEGABYTES, MEGABYTE } from "#contract/common/files/limits.ts";
import { COLLECTED_HEADINGS, REPEALED_MARK } from "#contract/oversight/tasks/values.ts";
import { type SheetValue, writeSheet } from "#formats/write/sheet.ts";
import type { Cache, Kept } from "./cache.ts";

export type Collected = { address: string; unit?: string; folder: string; isRepealed: boolean };

type Part = {
  files: number;
  bytes: number;
  count: number;
  add(collected: Collected, kept: Kept): void;
  end(): Promise<void>;
};

const { unit: UNIT, address: ADDRESS, mainFile: MAIN_FILE, mark: MARK } = COLLECTED_HEADINGS;
const HEADER = ["文件名", MAIN_FILE, ADDRESS, "采集时间", UNIT, "标题", "文号", "发文机关", "发文日期", MARK];

/** Leaves room for the sheet and the directory. */
const MOST_BYTES = (MAX_ARCHIVE_MEGABYTES - 10) * MEGABYTE;

/** What is too much for one upload goes on in `FILE-2.zip`, `FILE-3.zip` and so on. */
export async function writeArchives(
  path: string,
  notices: readonly Collected[],
  cache: Cache,
): Promise<{ file: string; count: number }[]> {
  const written: { file: string; part: Part }[] = [];
  for (const collected of notices) {
    const kept = await cache.read(collected.address);
    if (!kept) throw new Error(`The cache has lost ${collected.address}`);
    const files = [kept.page, ...kept.attachments];
    const bytes = files.reduce((sum, file) => sum + file.bytes.length, 0);
    let part = written.at(-1)?.part;
    if (!part || part.files + files.length >= MAX_ARCHIVE_FILES || part.bytes + bytes > MOST_BYTES) {
      await part?.end();
      const file = part ? path.replace(/\.zip$/i, `-${written.length + 1}$&`) : path;
      part = openPart(file);
      written.push({ file, part });
    }
    part.add(collected, kept);
  }
  await written.at(-1)?.part.end();
  return written.map(({ file, part }) => ({ file, count: part.count }));
}

/** The file gets its name only once it is whole. */
function openPart(path: string): Part {
  const temporary = `${path}.part`;
  const descriptor = openSync(temporary, "w");
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    writeFileSync(descriptor, chunk);
  });
  const rows: SheetValue[][] = [];

  function put(name: string, bytes: Uint8Array): void {
    const member = new ZipDeflate(name);
    zip.add(member);
    member.push(bytes, true);
    part.files++;
    part.bytes += bytes.length;
  }

  const part: Part = {
    files: 0,
    bytes: 0,
    count: 0,
    add({ unit, folder, isRepealed }, { title, number, issuer, issuedOn, page, attachments, fetchedAt }) {
      const stem = `${safeName(folder)}/${String(++part.count).padStart(4, "0")}`;
      const main = `${stem}_${safeName(title)}${extensionOf(page.name)}`;
      const [at, mark] = [minuteOf(fetchedAt), isRepealed ? REPEALED_MARK : ""];
      put(main, page.bytes);
      rows.push([main, "", page.address, at, unit, isWholeTitle(title) ? title : "", number, issuer, issuedOn, mark]);
      for (const [index, { name, address, bytes }] of attachments.entries()) {
        const extension = extensionOf(name);
        const base = safeName(name.slice(0, name.length - extension.length));
        const file = `${stem}_附件/${index + 1}_${base}${extension}`;
        put(file, bytes);
        rows.push([file, main, address, at]);
      }
    },
    async end() {
      try {
        put("文件清单.xlsx", await writeSheet({ name: "文件清单", header: HEADER, rows }));
        zip.end();
        closeSync(descriptor);
        renameSync(temporary, path);
      } finally {
        rmSync(temporary, { force: true });
      }
    },
  };
  return part;
}

function extensionOf(name: string): string {
  return /\.[a-z\d]{2,5}$/i.exec(name)?.[0] ?? "";
}

/** One that Windows can unpack, and that leads out of no folder. */
function safeName(name: string): string {
  const plain = name.normalize("NFC").replace(/[\\/:*?"<>|.\s\p{Cc}]+/gu, "_");
  return [...plain].slice(0, 50).join("") || "_";
}
