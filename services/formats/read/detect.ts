import type { Format } from "#contract/common/files/formats.ts";
import { MAX_CHARACTERS } from "#contract/common/files/limits.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { COMPOUND_SIGNATURE, type CompoundFile, openCompoundFile } from "./containers/compound-file.ts";
import { flatPackage, mainPart, zippedPackage } from "./containers/office-package.ts";
import { parseXml } from "./containers/xml.ts";
import { openZip } from "./containers/zip.ts";
import { type Content, type OnProgress, paragraph } from "./content.ts";
import { pictureKind } from "./ocr/picture-header.ts";
import type { Scanner } from "./ocr/scanner.ts";
import { ofdPages } from "./ofd/ofd.ts";
import { readOpenDocument } from "./open-document/open-document.ts";
import { type Pages, readPages } from "./pages/read-pages.ts";
import { encrypted, installed, saveAs, tooLong } from "./refusals.ts";
import { asShown, sheetContent } from "./sheets/sheet.ts";
import { readXlsx } from "./sheets/xlsx.ts";
import { decodeMarkup, decodeText, isDoubtfulGuess, looksGarbled, noiseShare } from "./text/encoding.ts";
import { readHtml } from "./text/html.ts";
import { looksLikeMarkdown, readMarkdown } from "./text/markdown.ts";
import { readMht } from "./text/mht.ts";
import { readDoc } from "./word/doc.ts";
import { FORMATTING, readDocx, readWord2003 } from "./word/docx.ts";
import { readRtf } from "./word/rtf.ts";

/** A format that stores paragraphs is read at once. One that stores pages is read a page at a time. */
export type Opened = { format: Format } & (
  | { content: Content }
  | { readPages(scanner: Scanner, onProgress: OnProgress): Promise<Pages> }
);

const ARCHIVES = ["Rar!\x1a", "7z\xbc\xaf", "\x1f\x8b"];
const MAX_NOISE = 0.05;

/** Picks the reader by the file's content, since names lie: a .doc is as often RTF, a web page or a .docx. */
export async function open(file: Buffer): Promise<Opened> {
  const head = file.toString("latin1", 0, 1024);
  if (head.startsWith("PK\x03\x04") || head.startsWith("PK\x05\x06")) return openZipped(file);
  if (head.startsWith(COMPOUND_SIGNATURE)) return openCompound(openCompoundFile(file));
  if (pictureKind(file)) {
    return {
      format: "image",
      readPages: async (...tools) => readPages((await installed(import("./ocr/image.ts"))).imagePages(file), ...tools),
    };
  }
  if (head.startsWith("%PDF-") || (/%PDF-\d/.test(head) && file.includes("endobj"))) {
    return {
      format: "pdf",
      readPages: async (...tools) => (await installed(import("./pdf/pdf.ts"))).readPdf(file, ...tools),
    };
  }
  if (/^(\xef\xbb\xbf)?\s*\{\\rtf/.test(head))
    return { format: "rtf", content: readRtf(file.subarray(head.indexOf("{"))) };
  if (/^(\xef\xbb\xbf)?\s*[\w-]+:/.test(head) && /^mime-version:/im.test(head))
    return { format: "html", content: readMht(file) };
  if (ARCHIVES.some((signature) => head.startsWith(signature))) throw new Refusal(notice("file.archive"));
  if (/^ftyp(hei|mif1|avif)/.test(head.slice(4))) throw saveAs("HEIC/AVIF", "JPEG");
  return openText(file);
}

async function openZipped(file: Buffer): Promise<Opened> {
  const zip = await openZip(file);
  if (zip.has("OFD.xml")) return { format: "ofd", readPages: (...tools) => readPages(ofdPages(zip), ...tools) };
  const parts = zippedPackage(zip);
  const main = mainPart(parts) ?? zip.names.find((name) => /^(word\/document|xl\/workbook)\.xml$/.test(name)) ?? "";
  if (/workbook\.bin$/.test(main)) throw saveAs(".xlsb", ".xlsx");
  if (/workbook/.test(main)) return { format: "xlsx", content: readXlsx(parts) };
  if (/presentation/.test(main)) throw saveAs(".pptx", "PDF");
  if (/\.xml$/.test(main)) return { format: "docx", content: readDocx(parts) };
  if (zip.has("content.xml") || zip.has("encrypted-package")) return readOpenDocument(parts);
  throw new Refusal(
    notice(main || zip.has("[Content_Types].xml") || zip.has("mimetype") ? "file.unsupported" : "file.archive"),
  );
}

export function openCompound(file: CompoundFile): Opened {
  const { streams } = file;
  if (streams.has("encryptedpackage")) throw encrypted();
  if (streams.has("worddocument")) return { format: "doc", content: readDoc(file) };
  if (streams.has("workbook") || streams.has("book")) {
    return withLibrary(async () => (await import("./sheets/xls.ts")).readXls(file));
  }
  if (streams.has("powerpoint document")) throw saveAs(".ppt/.dps", "PDF");
  throw new Refusal(notice("file.unsupported"));
}

/** SheetJS is slow to load, so only the workbooks that need it wait for it. */
function withLibrary(read: () => Promise<Content>): Opened {
  return { format: "xls", readPages: async () => ({ content: await read(), gaps: [] }) };
}

function openText(file: Buffer): Opened {
  const text = decodeText(withoutPadding(file)).trimStart();
  const head = text
    .slice(0, 4096)
    .replace(/<\?.*?\?>|<!--.*?-->/gs, "")
    .trimStart();
  if (noiseShare(text) > MAX_NOISE)
    throw new Refusal(notice(file.includes(0) ? "file.unsupported" : "file.unknownEncoding"));

  if (/^<(\w+:)?(wordDocument|package)\s/.test(head)) {
    const root = parseXml(file, FORMATTING);
    return { format: "word-xml", content: root.name === "package" ? readDocx(flatPackage(root)) : readWord2003(root) };
  }
  if (/^<(\w+:)?Workbook\s/.test(head)) {
    return withLibrary(async () => {
      const { readOtherWorkbook } = await import("./sheets/other-workbooks.ts");
      return readOtherWorkbook(text, asShown).flatMap((sheet) => sheetContent(sheet, []));
    });
  }
  if (/^<office:document\s/.test(head)) return readOpenDocument(file);
  const isPage = /<(!doctype html|html|head|body)[\s>]/i.test(head) && head.startsWith("<");
  const isFragment =
    /^<(meta|title|link|style|script|div|p|table|h[1-6]|span|font|center|section|article|br|ul|ol|b|strong)[\s>/]/i.test(
      head,
    );
  if (isPage || (isFragment && !/^#+ /m.test(text))) return { format: "html", content: readHtml(decodeMarkup(file)) };
  if (/^<(\?xml|svg)\s/.test(text)) throw new Refusal(notice("file.unsupported"));

  if (looksGarbled(text)) throw new Refusal(notice("file.unknownEncoding"));
  if (text.length > 10 * MAX_CHARACTERS && !text.includes(";base64,")) throw tooLong();
  const doubt: Content = isDoubtfulGuess(file, text) ? [{ kind: "gap", notice: notice("gap.encodingUnsure") }] : [];
  return looksLikeMarkdown(text)
    ? { format: "md", content: [...readMarkdown(text), ...doubt] }
    : { format: "txt", content: [paragraph(text), ...doubt] };
}

/** Some programs fill a text file up with zeros. A single one may be half of a UTF-16 character. */
function withoutPadding(file: Buffer): Buffer {
  const end = file.findLastIndex((byte) => byte !== 0) + 1;
  return end === 0 || file.length - end < 2
    ? file
    : file.subarray(0, end + (file.subarray(0, end).includes(0) ? end % 2 : 0));
}
