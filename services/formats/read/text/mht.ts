import type { Content } from "../content.ts";
import { damaged } from "../refusals.ts";
import { decodeMarkup } from "./encoding.ts";
import { readHtml } from "./html.ts";

/** A web page saved as one file, which many systems hand out under a .doc name. */

type Part = { type: string; location: string; bytes: () => Buffer };

export function readMht(file: Buffer): Content {
  const parts = readParts(file.toString("latin1"));
  const page = parts.find(({ type }) => /^text\/html/i.test(type));
  if (!page) throw damaged();
  return readHtml(decodeMarkup(page.bytes()), (source) => {
    const name = source.replace(/^cid:|^[./]+/, "");
    return parts.find(({ location }) => name && location.endsWith(name))?.bytes();
  });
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
  return {
    type: header("type"),
    location: header("location") || header("id"),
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
