/** A page and its attachments as one file, byte for byte, in the form that browsers and Word open. */

type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export type MhtPart = { name: string; address?: string; content: Bytes };

/** Base64 has no underscore, so no content can hold this. */
const BOUNDARY = "----=_fair_review_part";
const BYTES_PER_LINE = 57;

/** The first part is the document itself. The same parts always make the same bytes. */
export async function* writeMht(parts: readonly MhtPart[]): AsyncIterable<Uint8Array> {
  yield Buffer.from(`MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="${BOUNDARY}"\r\n\r\n`);
  for (const [index, { name, address, content }] of parts.entries()) {
    const head = [
      `--${BOUNDARY}`,
      `Content-Type: ${/\.s?html?$/i.test(name) ? "text/html" : "application/octet-stream"}`,
      `Content-Location: ${(address ?? name).replace(/[^!-=?-~]+/gu, encodeName)}`,
      ...(index === 0 ? [] : [`Content-Disposition: attachment; filename*=UTF-8''${encodeName(name)}`]),
      "Content-Transfer-Encoding: base64",
    ];
    yield Buffer.from(`${head.join("\r\n")}\r\n\r\n`);
    yield* inBase64(content);
    yield Buffer.from("\r\n");
  }
  yield Buffer.from(`--${BOUNDARY}--\r\n`);
}

/** A name that was cut may end in half a character, which a round through UTF-8 replaces. */
function encodeName(name: string): string {
  return encodeURIComponent(Buffer.from(name).toString());
}

async function* inBase64(content: Bytes): AsyncIterable<Uint8Array> {
  const lines = (bytes: Buffer): Buffer => Buffer.from(bytes.toString("base64").replace(/.{1,76}/g, "$&\r\n"));
  const step = BYTES_PER_LINE * 4096;
  let rest = Buffer.alloc(0);
  for await (const chunk of content) {
    rest = Buffer.concat([rest, chunk]);
    for (; rest.length >= step; rest = rest.subarray(step)) yield lines(rest.subarray(0, step));
  }
  yield lines(rest);
}
