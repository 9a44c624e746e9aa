/** Ids, counts and timings only: never a secret, and never a document's text. */
export type LogFields = Readonly<Record<string, string | number | boolean | null | undefined>>;

export type Log = {
  info(event: string, fields?: LogFields): void;
  error(event: string, error: unknown, fields?: LogFields): void;
};

/** One JSON object a line. */
export function createLog(write: (line: string) => void = (line) => process.stderr.write(line)): Log {
  const entry = (level: string, event: string, fields?: LogFields): void =>
    write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`);
  return {
    info: (event, fields) => entry("info", event, fields),
    error: (event, error, fields) => entry("error", event, { ...fields, error: describe(error) }),
  };
}

// A failed query's own message lists its parameters, which may be a document's text. The cause beneath it does not.
function describe(error: unknown): string {
  if (error instanceof Error && error.cause instanceof Error) return describe(error.cause);
  return withoutQuotedText(error instanceof Error ? (error.stack ?? error.message) : String(error));
}

/** A parser or the database may quote the input that it stumbled on. Our own names are ASCII, and stay. */
function withoutQuotedText(message: string): string {
  return message.replace(/"[^"\n]*"|'[^'\n]*'/g, (quoted) => (/[^ -~]/.test(quoted) ? '"…"' : quoted));
}
