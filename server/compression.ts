import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { MiddlewareHandler } from "hono";
import { accepts } from "hono/accepts";

/** Pages and answers, which are whole before they are sent. A stream or a download passes as it comes. */
const WHOLE_TEXT = /^(text\/html|application\/json)/;
const WORTHWHILE_BYTES = 1024;

/** Brotli at this quality is as quick as gzip, and smaller. Browsers ask for it only over TLS. */
const ENCODERS = new Map<string, (body: Buffer) => Promise<Buffer>>([
  ["br", (body) => promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } })],
  ["gzip", promisify(gzip)],
]);

/**
 * Hono's own goes through web streams, which cost a tenth of a page's time. This writes to the connection itself, so
 * it must be the outermost middleware: one around it would not see the answer.
 */
export const compress: MiddlewareHandler<{ Bindings: HttpBindings }> = async (context, next) => {
  await next();
  const { headers, status, body } = context.res;
  if (!body || !WHOLE_TEXT.test(headers.get("content-type") ?? "") || headers.has("content-disposition")) return;
  const plain = Buffer.from(await context.res.arrayBuffer());
  const encoding = accepts(context, {
    header: "Accept-Encoding",
    supports: [...ENCODERS.keys()],
    default: "",
    match: (asked, { supports }) => supports.find((name) => asked.some(({ type, q }) => type === name && q > 0)) ?? "",
  });
  const encode = plain.length >= WORTHWHILE_BYTES ? ENCODERS.get(encoding) : undefined;
  if (encode) headers.set("content-encoding", encoding);
  headers.append("vary", "accept-encoding");
  const sent = encode ? await encode(plain) : plain;
  context.env.outgoing
    .writeHead(status, {
      ...Object.fromEntries(headers),
      "set-cookie": headers.getSetCookie(),
      "content-length": sent.length,
    })
    .end(sent);
  // Cleared first, or Hono would copy every header over once more.
  context.res = undefined;
  context.res = RESPONSE_ALREADY_SENT;
};
