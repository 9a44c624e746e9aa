import { annex, type Content, type EmbeddedFile, marginNotes } from "../content.ts";
import { damaged } from "../refusals.ts";
import { decodeMarkup, decodeText } from "./encoding.ts";
import { readHtml } from "./html.ts";
import type { SavedFiles } from "./html-pictures.ts";

/** A web page saved as one file, which many systems hand out under a .doc name. */

/** `attachedAs` is the name of a part that is marked as an attachment. */
type Part = { type: string; id: string; location: string; attachedAs?: string; bytes: () => Buffer };

export function readMht(file: Buffer): Content {
  const parts = readParts(file.toString("latin1"));
  const [first, ...others] = parts;
  const hasAttachments = others.some(({ attachedAs }) => attachedAs);
  if (first && hasAttachments && !isPage(first))
    return [{ kind: "insert", name: first.location, load: first.bytes }, ...others.map(attachmentOf)];
  const page = parts.find(isPage);
  if (!page) throw damaged();
  const unused = new Set(parts.filter((part) => part !== page));
  const saved: SavedFiles = (source) => {
    const name = plainAddress(source).replace(/^cid:|^[./]+/, "");
    const part = parts.find(({ id, location }) => name && (id === name || location.endsWith(name)));
    if (!part || part === page || (isPage(part) && !unused.has(part))) return part && Buffer.from("<html>");
    const bytes = contentOf(part);
    if (bytes) unused.delete(part);
    return bytes;
  };

  const content = readHtml(decodeMarkup(page.bytes()), saved, 0, hasAttachments);
  // A script may open a frame, as Excel's does for each sheet, so a part that nothing referred to is read all the same.
  const rest: Content = [];
  for (const part of unused) {
    if (part.attachedAs) rest.push(attachmentOf(part));
    else if (isPage(part)) {
      unused.delete(part);
      const inner = readHtml(decodeMarkup(part.bytes()), saved, 1);
      for (const each of /header\.html?$/.test(part.location) ? marginNotes(inner) : inner) rest.push(each);
    } else if (/pdf|ofd|msword|excel|officedocument/.test(part.type) || part.location.endsWith("oledata.mso")) {
      rest.push(annex(part.location, part.bytes));
    }
  }
  return [...content, ...rest];
}

/** An empty part stands for a file that could not be fetched, which must end as a gap and not as a blank text. */
function contentOf(part: Part): Buffer | undefined {
  const bytes = part.bytes();
  return bytes.length > 0 ? bytes : undefined;
}

function attachmentOf(part: Part): EmbeddedFile {
  return annex(part.attachedAs ?? part.location, () => contentOf(part));
}

function isPage({ type }: Part): boolean {
  return /^text\/html/i.test(type);
}

/** One program escapes an address that another leaves as it is. */
function plainAddress(address: string): string {
  return address
    .trim()
    .replace(/(?:%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll("%", ""), "hex").toString());
}

function readParts(message: string): Part[] {
  const boundary = /boundary\s*=\s*(?:"([^"]+)"|([^\s;]+))/i.exec(message.slice(0, 4096));
  if (!boundary) return [readPart(message)];
  const sections = message.split(`--${boundary[1] ?? boundary[2]}`);
  // Without a boundary after it, the page itself was cut short.
  if (sections.length < 3) throw damaged();
  return sections.slice(1, -1).map((section) => readPart(section.trimStart()));
}

function readPart(section: string): Part {
  const split = section.search(/\r?\n\r?\n/);
  const [head, body] = [section.slice(0, Math.max(0, split)), section.slice(Math.max(0, split))];
  const header = (name: string): string => new RegExp(`^content-${name}:\\s*<?([^\r\n>]*)`, "im").exec(head)?.[1] ?? "";
  const attachedAs = /^attachment;\s*filename\*=UTF-8''(\S+)/i.exec(header("disposition"))?.[1];
  return {
    type: header("type"),
    id: header("id"),
    location: plainAddress(decodeText(Buffer.from(header("location"), "latin1"))),
    attachedAs: attachedAs && plainAddress(attachedAs),
    bytes() {
      const encoding = header("transfer-encoding").trim().toLowerCase();
      if (encoding === "base64") return Buffer.from(body, "base64");
      return Buffer.from(encoding === "quoted-printable" ? unquote(body) : body, "latin1");
    },
  };
}

function unquote(body: string): string {
  return body.replace(/=(?:\r?\n|([\dA-F]{2}))/gi, (_, hex?: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : "",
  );
}
