/**
 * Responses that hand their content to a reader in this process as it is. Writing a loader's data into a stream, only
 * for Remix to parse it back and render it, was a twentieth of a page's time. Anyone else reads the body as usual.
 */
import type { TypedResponse } from "@remix-run/node";

/** What reads the same before and after it has been written out, so that the server and the browser render alike. */
type Plain = string | number | boolean | null | readonly Plain[] | { readonly [name: string]: Plain | undefined };

export function json<Data extends Plain>(data: Data, init: ResponseInit = {}): TypedResponse<Data> {
  const response = writtenOnDemand(() => Buffer.from(JSON.stringify(data)), init);
  response.headers.set("content-type", "application/json; charset=utf-8");
  return Object.assign(response, { json: async () => data });
}

export function html(page: string, init: ResponseInit): Response {
  const bytes = new TextEncoder().encode(page);
  const response = writtenOnDemand(() => bytes, init);
  response.headers.set("content-type", "text/html; charset=utf-8");
  return Object.assign(response, { arrayBuffer: async () => bytes.buffer });
}

function writtenOnDemand(write: () => Uint8Array, init: ResponseInit): Response {
  function pull(body: ReadableStreamDefaultController<Uint8Array>): void {
    body.enqueue(write());
    body.close();
  }
  return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }), init);
}
