import fc from "fast-check";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  MAX_CHARACTERS,
  MAX_FILE_MEGABYTES,
  MAX_PAGES,
  MAX_UNPACKED_MEGABYTES,
  MEGABYTE,
} from "#contract/common/files/limits.ts";
import { Refusal } from "#contract/notices.ts";
import { makeCompoundFile } from "../../support/files/compound-file.ts";
import { makeDocx, makeDocxFromXml, makeZip } from "../../support/files/docx.ts";
import { makeOfd, makeOfdFromPages } from "../../support/files/ofd.ts";
import { makePdf, makePdfFromPages } from "../../support/files/pdf.ts";
import { makeRulesDocx } from "../../support/files/rules.ts";
import { savedFile } from "../../support/files/saved.ts";
import { makeXlsx } from "../../support/files/xlsx.ts";
import { read, refusalOf, textsOf } from "./reading.ts";

const CLAUSE = "第一条 申请补助的企业应当在本市登记注册，并且在本市连续经营三年以上。";

function patched(file: Uint8Array, patch: (copy: Buffer) => unknown): Buffer {
  const copy = Buffer.from(file);
  patch(copy);
  return copy;
}

/** Changes a field of the first entry in a ZIP's directory whose name is given. */
const withZipField = (zip: Uint8Array, name: string, offset: number, value: number) =>
  patched(zip, (copy) => copy.writeUInt32LE(value, copy.lastIndexOf(name) - 46 + offset));

const wordHeader = (version: number, flags: number) =>
  makeCompoundFile({
    WordDocument: patched(
      Buffer.alloc(900),
      (header) => header.writeUInt16LE(version, 2) + header.writeUInt16LE(flags, 10),
    ),
  });

const half = (file: Uint8Array) => file.subarray(0, file.length >> 1);

describe("a refusal names the cause", () => {
  test.each<[string, string, () => Uint8Array | string]>([
    ["no bytes", "file.empty", () => ""],
    ["white space", "file.empty", () => "\ufeff \r\n\u3000"],
    ["an empty .docx", "file.empty", () => makeDocx([""])],
    ["a blank PDF", "file.empty", () => makePdfFromPages([{}])],
    ["too many bytes", "file.tooLarge", () => new Uint8Array(MAX_FILE_MEGABYTES * MEGABYTE + 1)],
    ["too many characters", "file.tooLong", () => "字".repeat(MAX_CHARACTERS + 1)],
    ["too many pages", "file.tooManyPages", () => makeOfdFromPages(Array(MAX_PAGES + 1).fill(""))],
    [
      "too many pixels",
      "file.imageTooLarge",
      () => patched(savedFile("print.png"), (png) => png.writeUInt32BE(900_000, 16)),
    ],
    [
      "a huge part",
      "file.unpacksTooLarge",
      () => withZipField(makeDocx([CLAUSE]), "word/document.xml", 24, MAX_UNPACKED_MEGABYTES * MEGABYTE + 1),
    ],
    [
      "a part larger than it claims",
      "file.damaged",
      () => withZipField(makeDocx([CLAUSE]), "word/document.xml", 24, 20),
    ],
    ["a wrong checksum", "file.damaged", () => withZipField(makeDocx([CLAUSE]), "word/document.xml", 16, 1)],
    ["endless nesting", "file.damaged", () => makeDocxFromXml("<w:sdt>".repeat(100_000))],
    ["half a .docx", "file.damaged", () => half(makeRulesDocx())],
    ["half a .doc", "file.damaged", () => half(savedFile("rules.doc"))],
    ["half an .rtf", "file.damaged", () => half(savedFile("rules.rtf"))],
    ["half a PDF", "file.damaged", () => half(makePdf([CLAUSE]))],
    [
      "a picture with a broken header",
      "file.damaged",
      () => patched(savedFile("print.png"), (png) => png.fill(0xff, 24, 26)),
    ],
    ["a locked .docx", "file.encrypted", () => makeCompoundFile({ EncryptedPackage: Buffer.alloc(9) })],
    ["a locked .doc", "file.encrypted", () => wordHeader(0xc1, 0x100)],
    ["a locked PDF", "file.encrypted", () => makePdfFromPages([{}], { encrypted: true })],
    ["Word 95", "file.saveAs", () => wordHeader(0x68, 0)],
    ["Excel 95", "file.saveAs", () => makeCompoundFile({ Book: Buffer.from("0908040000050500", "hex") })],
    [
      "a locked .xls",
      "file.encrypted",
      () => makeCompoundFile({ Workbook: Buffer.from("09080400000605002f0000000a000000", "hex") }),
    ],
    ["a ZIP of documents", "file.archive", () => makeZip({ "a.docx": makeDocx([CLAUSE]) })],
    ["text that was decoded wrongly", "file.unknownEncoding", () => Buffer.from(CLAUSE).toString("latin1")],
    ["a program", "file.unsupported", () => Uint8Array.from({ length: 4000 }, (_, at) => (at % 3 ? 0 : at * 37))],
  ])("%s: %s", async (_, key, make) => {
    expect(await refusalOf(make())).toBe(key);
  });

  test("a text of exactly the limit is read", async () => {
    expect((await textsOf("字".repeat(MAX_CHARACTERS)))[0]).toHaveLength(MAX_CHARACTERS);
  });
});

describe("a spoilt file gives storable text or a refusal, and nothing else", () => {
  const edits = fc.array(fc.record({ at: fc.noBias(fc.nat()), byte: fc.nat(255) }), { minLength: 1, maxLength: 8 });
  const spoiling = fc.record({
    edits,
    kept: fc.oneof(
      fc.constant(1),
      fc.nat(100).map((share) => share / 100),
    ),
  });

  function spoil(file: Uint8Array, { edits, kept }: { edits: { at: number; byte: number }[]; kept: number }) {
    const copy = Uint8Array.from(file);
    for (const { at, byte } of edits) copy[at % copy.length] = byte;
    return copy.subarray(0, Math.ceil(kept * copy.length));
  }

  async function expectSound(file: Uint8Array) {
    const outcome = await read(file).catch((error) => error);
    if (outcome instanceof Refusal) return;
    expect(outcome.blocks.length).toBeGreaterThan(0);
    for (const { text } of outcome.blocks) expect(text).toMatch(/^(?!\s)[^\p{Cc}\p{Cs}]+(?<!\s)$/u);
  }

  const zipped = {
    docx: makeRulesDocx(),
    ofd: makeOfd([CLAUSE]),
    xlsx: makeXlsx([{ name: "表", rows: [[CLAUSE, 1]], merges: ["A1:A2"] }]),
  };
  const files = {
    ...zipped,
    doc: savedFile("rules.doc"),
    rtf: savedFile("rules.rtf"),
    xls: savedFile("marks.xls"),
    pdf: makePdf([CLAUSE]),
    png: savedFile("print.png"),
    html: Buffer.from(`<html><table><tr><td colspan="2">${CLAUSE}<td><ol><li>&#xd800;&#0;</table></html>`),
    md: Buffer.from(`# 办法\n**${CLAUSE}**\n|甲|乙|\n|-|-|\n|1|2|`),
    txt: Buffer.from(CLAUSE, "utf16le"),
  };

  test.each(Object.entries(files))("%s", async (format, file) => {
    const property = fc.asyncProperty(spoiling, (how) => expectSound(spoil(file, how)));
    await fc.assert(property, { seed: 1, numRuns: { png: 6, pdf: 50, xls: 50 }[format] ?? 150 });
  });

  // The checksum stops nearly all of the above, so these spoil a part and pack it again.
  test.each(Object.entries(zipped))("inside a %s", async (_, file) => {
    const parts = unzipSync(file);
    const property = fc.asyncProperty(fc.constantFrom(...Object.keys(parts)), spoiling, (name, how) =>
      expectSound(makeZip({ ...parts, [name]: spoil(parts[name], how) })),
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
