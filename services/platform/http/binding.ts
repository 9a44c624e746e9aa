import type { z } from "zod";
import { attachmentHeaders, type FileInfo } from "#contract/attachment.ts";
import type { Caller } from "#contract/common/people.ts";
import type { Language } from "#contract/common/wording.ts";
import type { Endpoint } from "#contract/endpoint.ts";
import { wrapSuccess } from "#contract/envelope.ts";
import { faultsOf } from "#contract/fields.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { eventResponse, toStream } from "#contract/streams.ts";
import type { Platform } from "../index.ts";

/** The browser or program behind a request. */
export type Client = { address: string; host: string; language: Language; requestId: string };

export type PublicContext = Platform & {
  client: Client;
  /** Aborts when the client has gone. */
  cancelled: AbortSignal;
  /** The same object for all the calls that make one page in this process. Any other call has its own. */
  page: object;
};

export type Context = PublicContext & { caller: Caller };

export type Download = FileInfo & { content: AsyncIterable<Uint8Array> | Uint8Array };

/** What the dispatcher hands over: the request, checked for access but not yet for shape. */
export type Call = {
  input: unknown;
  content: AsyncIterable<Uint8Array>;
  context: PublicContext;
  caller: Caller | undefined;
  /** The envelope for an error that is met after the response has begun. */
  wrapError(error: unknown): object;
};

export type Binding = { endpoint: Endpoint; answer(call: Call): Promise<Response> };

type Declared<Kind, Access, Input, Output extends z.ZodType> = Endpoint & {
  kind: Kind;
  access: Access;
  input: z.ZodType<Input>;
  output: Output;
};

type Private = Exclude<Endpoint["access"], "public">;

/** Binds a handler to a JSON endpoint that needs a login. The dispatcher has checked the caller's role by then. */
export function handle<Input, Output extends z.ZodType>(
  endpoint: Declared<"json", Private, Input, Output>,
  handler: (input: Input, context: Context) => Promise<z.input<Output>>,
): Binding {
  return bind(endpoint, async (input: Input, call) => success(endpoint, await handler(input, signedIn(call))));
}

export function handlePublic<Input, Output extends z.ZodType>(
  endpoint: Declared<"json", "public", Input, Output>,
  handler: (input: Input, context: PublicContext) => Promise<z.input<Output>>,
): Binding {
  return bind(endpoint, async (input: Input, call) => success(endpoint, await handler(input, call.context)));
}

export function handleUpload<Input, Output extends z.ZodType>(
  endpoint: Declared<"upload", Private, Input, Output>,
  handler: (input: Input, content: AsyncIterable<Uint8Array>, context: Context) => Promise<z.input<Output>>,
): Binding {
  return bind(endpoint, async (input: Input, call) =>
    success(endpoint, await handler(input, call.content, signedIn(call))),
  );
}

export function handlePublicUpload<Input, Output extends z.ZodType>(
  endpoint: Declared<"upload", "public", Input, Output>,
  handler: (input: Input, content: AsyncIterable<Uint8Array>, context: PublicContext) => Promise<z.input<Output>>,
): Binding {
  return bind(endpoint, async (input: Input, call) =>
    success(endpoint, await handler(input, call.content, call.context)),
  );
}

export function handleDownload<Input>(
  endpoint: Declared<"download", Private, Input, z.ZodType>,
  handler: (input: Input, context: Context) => Promise<Download>,
): Binding {
  return bind(endpoint, async (input: Input, call) => fileResponse(await handler(input, signedIn(call))));
}

export function handlePublicDownload<Input>(
  endpoint: Declared<"download", "public", Input, z.ZodType>,
  handler: (input: Input, context: PublicContext) => Promise<Download>,
): Binding {
  return bind(endpoint, async (input: Input, call) => fileResponse(await handler(input, call.context)));
}

export function handleStream<Input, Output extends z.ZodType>(
  endpoint: Declared<"stream", Private, Input, Output>,
  handler: (input: Input, context: Context) => AsyncIterable<z.input<Output>>,
): Binding {
  return bindStream(endpoint, (input: Input, call) => handler(input, signedIn(call)));
}

export function handlePublicStream<Input, Output extends z.ZodType>(
  endpoint: Declared<"stream", "public", Input, Output>,
  handler: (input: Input, context: PublicContext) => AsyncIterable<z.input<Output>>,
): Binding {
  return bindStream(endpoint, (input: Input, call) => handler(input, call.context));
}

function bindStream<Input>(
  endpoint: Endpoint & { input: z.ZodType<Input> },
  events: (input: Input, call: Call) => AsyncIterable<unknown>,
): Binding {
  async function* envelopes(input: Input, call: Call): AsyncIterable<object> {
    try {
      for await (const event of events(input, call)) yield wrapSuccess(endpoint.base, endpoint.output.parse(event));
    } catch (error) {
      yield call.wrapError(error);
    }
  }
  return bind(endpoint, async (input: Input, call) => eventResponse(envelopes(input, call)));
}

function bind<Input>(
  endpoint: Endpoint & { input: z.ZodType<Input> },
  answer: (input: Input, call: Call) => Promise<Response>,
): Binding {
  const schema: z.ZodType<Input> = endpoint.input;
  return {
    endpoint,
    async answer(call) {
      const parsed = schema.safeParse(call.input);
      if (parsed.success) return answer(parsed.data, call);
      const fields = faultsOf(parsed.error);
      throw new Refusal(Object.values(fields)[0] ?? notice("form.invalid"), { fields });
    },
  };
}

function signedIn({ context, caller }: Call): Context {
  if (!caller) throw new Refusal(notice("login.expired"));
  return { ...context, caller };
}

// Parsing drops whatever the contract does not declare, so a handler cannot leak a column by returning a whole row.
function success({ base, output }: Endpoint, data: unknown): Response {
  return envelopeResponse(wrapSuccess(base, output.parse(data)), 200);
}

function fileResponse({ content, ...file }: Download): Response {
  const body = content instanceof Uint8Array ? new Uint8Array(content) : toStream(content);
  return new Response(body, { headers: attachmentHeaders(file) });
}

const ENVELOPE_HEADERS = {
  "content-type": "application/json; charset=utf-8",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
};

export function envelopeResponse(envelope: object, status: number): Response {
  return Response.json(envelope, { status, headers: ENVELOPE_HEADERS });
}
