/** The one way in which the portal reaches the services: headers, timeout, envelope and error mapping. */
import type { z } from "zod";
import { noticeOfStatus } from "#app/request/problem.ts";
import { attachmentOf, type FileInfo } from "#contract/attachment.ts";
import { APP_CODE, type Base, CLIENT_HEADERS, LOGIN_INVALID } from "#contract/common/wire.ts";
import type { Language } from "#contract/common/wording.ts";
import type { Endpoint, Kind } from "#contract/endpoint.ts";
import { unwrap } from "#contract/envelope.ts";
import type { Fetch } from "#contract/host-context.ts";
import { wordNotice } from "#contract/notices.ts";
import { chunksOf, eventsIn, toStream } from "#contract/streams.ts";
import { type Deadline, startDeadline } from "./deadline.server.ts";
import { ServiceFailure, wordFields } from "./failure.ts";

export const TIMEOUT_MS = 60_000;

export type Login = { token: string; userId: string; userName: string; organId: string };

export type Connection = {
  bases: Record<Base, { url: string; fetch: Fetch }>;
  login: Login | undefined;
  client: { address: string; host: string; language: Language; requestId: string; portalKey: string };
  /** Aborts when the browser has gone. */
  cancelled?: AbortSignal;
  /** For a JSON call, the whole of it. For the other kinds, the longest silence. */
  timeoutMs: number;
  /** Names the next call that must act once. The same post, sent again, gives the same names in the same order. */
  nextPostKey?(): string | undefined;
  /** What to throw for a failure. */
  raise(failure: ServiceFailure): unknown;
};

type Typed<K extends Kind, Input, Output> = Omit<Endpoint<K>, "input" | "output"> & {
  input: z.ZodType<object, Input>;
  output: z.ZodType<Output>;
};

export type Transport = {
  call<Input extends object, Output>(endpoint: Typed<"json", Input, Output>, input: NoInfer<Input>): Promise<Output>;
  upload<Input extends object, Output>(
    endpoint: Typed<"upload", Input, Output>,
    input: NoInfer<Input>,
    content: AsyncIterable<Uint8Array>,
  ): Promise<Output>;
  download<Input extends object>(
    endpoint: Typed<"download", Input, FileInfo>,
    input: NoInfer<Input>,
  ): Promise<FileInfo & { content: AsyncIterable<Uint8Array> }>;
  stream<Input extends object, Output>(
    endpoint: Typed<"stream", Input, Output>,
    input: NoInfer<Input>,
  ): AsyncIterable<Output>;
};

export function createTransport(connection: Connection): Transport {
  const { language } = connection.client;
  const start = (): Deadline => startDeadline(connection.timeoutMs, connection.cancelled);

  function failureFor(error: unknown, deadline: Deadline): unknown {
    deadline.end();
    if (error instanceof ServiceFailure) return connection.raise(error);
    return connection.raise(
      ServiceFailure.of("fault", deadline.hasPassed() ? "call.timeout" : "call.network", language),
    );
  }

  async function exchange<Output>(
    endpoint: Typed<Kind, unknown, Output>,
    input: object,
    content?: AsyncIterable<Uint8Array>,
  ): Promise<Output> {
    const deadline = start();
    try {
      const response = await send(connection, deadline, endpoint, input, content);
      return open(endpoint, await envelopeOf(response, deadline), language);
    } catch (error) {
      throw failureFor(error, deadline);
    } finally {
      // An upload may be answered before all of it was sent.
      if (content) deadline.end();
      else deadline.lift();
    }
  }

  async function* bodyOf(response: Response, deadline: Deadline): AsyncIterable<Uint8Array> {
    try {
      yield* deadline.keepAlive(chunksOf(response.body));
    } finally {
      deadline.end();
    }
  }

  return {
    call: exchange,
    upload: exchange,

    async download(endpoint, input) {
      const deadline = start();
      try {
        const response = await send(connection, deadline, endpoint, input);
        const file = attachmentOf(response.headers);
        if (file) return { ...file, content: bodyOf(response, deadline) };
        open(endpoint, await envelopeOf(response, deadline), language);
        throw ServiceFailure.of("fault", "call.failed", language);
      } catch (error) {
        throw failureFor(error, deadline);
      }
    },

    async *stream(endpoint, input) {
      const deadline = start();
      try {
        const response = await send(connection, deadline, endpoint, input);
        const isStream = response.headers.get("content-type")?.startsWith("text/event-stream");
        if (!isStream) return yield open(endpoint, await envelopeOf(response, deadline), language);
        for await (const event of eventsIn(bodyOf(response, deadline)))
          yield open(endpoint, parseJson(event), language);
      } catch (error) {
        throw failureFor(error, deadline);
      } finally {
        deadline.end();
      }
    },
  };
}

/** Gives only a response whose HTTP status is a success. */
async function send(
  connection: Connection,
  deadline: Deadline,
  endpoint: Endpoint,
  input: object,
  content?: AsyncIterable<Uint8Array>,
): Promise<Response> {
  const { url, fetch } = connection.bases[endpoint.base];
  const { language } = connection.client;
  const isInQuery = endpoint.method === "GET" || content !== undefined;
  const given = Object.entries(input).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  const query = isInQuery && given.length > 0 ? `?${new URLSearchParams(given)}` : "";

  const response = await deadline.race(
    fetch(`${url}${endpoint.path}${query}`, {
      method: endpoint.method,
      headers: {
        ...headersFor(connection, endpoint),
        "content-type": content ? "application/octet-stream" : "application/json",
      },
      body: content ? toStream(deadline.keepAlive(content)) : isInQuery ? undefined : JSON.stringify(input),
      duplex: "half",
      // Following a redirect would hand the user's token to wherever it points.
      redirect: "manual",
      signal: deadline.signal,
    }),
  );
  if (response.ok) return response;

  const { verdict } = unwrap(endpoint.base, await envelopeOf(response, deadline));
  if (response.status === LOGIN_INVALID || verdict === "login-invalid")
    throw ServiceFailure.of("login-invalid", "login.expired", language);
  throw ServiceFailure.of("fault", noticeOfStatus(response.status), language);
}

function headersFor(
  { login, client, nextPostKey }: Connection,
  { appCode = APP_CODE, once }: Endpoint,
): Record<string, string> {
  const postKey = once && nextPostKey?.();
  return {
    appCode,
    userId: login?.userId ?? "",
    token: login?.token ?? "",
    userName: encodeURIComponent(login?.userName ?? ""),
    organId: login?.organId ?? "",
    type: "2",
    [CLIENT_HEADERS.address]: client.address,
    [CLIENT_HEADERS.host]: client.host,
    [CLIENT_HEADERS.language]: client.language,
    [CLIENT_HEADERS.requestId]: client.requestId,
    [CLIENT_HEADERS.portalKey]: client.portalKey,
    ...(postKey && { [CLIENT_HEADERS.postKey]: postKey }),
  };
}

/** Takes the data out of an envelope, or throws the failure that it tells of. */
function open<Output>({ base, output }: Typed<Kind, unknown, Output>, envelope: unknown, language: Language): Output {
  const answer = unwrap(base, envelope);
  if (answer.verdict === "login-invalid") throw ServiceFailure.of("login-invalid", "login.expired", language);
  if (answer.verdict === "refused") {
    const { notice, message, fields } = answer;
    throw new ServiceFailure(
      "refused",
      notice ? wordNotice(notice, language) : message,
      notice?.key,
      wordFields(fields, language),
    );
  }
  const parsed = answer.verdict === "success" ? output.safeParse(answer.data) : undefined;
  if (!parsed?.success) throw ServiceFailure.of("fault", "call.failed", language);
  return parsed.data;
}

/** Undefined for an answer that is not JSON, such as a proxy's own page. */
function envelopeOf(response: Response, deadline: Deadline): Promise<unknown> {
  return deadline.race(response.json()).catch((error: unknown) => {
    if (!(error instanceof SyntaxError)) throw error;
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
