export type Statement = {
  text: string;
  /** Without parameters, `text` may hold several statements; the rows are then those of the last. */
  params?: unknown[];
  rowMode?: "array" | "object";
};

export type Run = (statement: Statement) => Promise<unknown[]>;

/** What the embedded database and PostgreSQL both provide, so that nothing above this knows which one it has. */
export type Driver = {
  run: Run;
  /** Gives `work` a connection that nothing else uses until it settles. */
  reserve<T>(work: (run: Run) => Promise<T>): Promise<T>;
  listen(channel: string, onMessage: (payload: string) => void): Promise<void>;
  close(): Promise<void>;
};

/** PostgreSQL's type id of `date`. Both drivers leave it as text, since a calendar day has no time zone. */
export const DATE_TYPE = 1082;
