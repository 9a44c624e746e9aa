/** Parses fetched pages in a child process, so that no page can stall the server. */
import { notice, Refusal } from "#contract/notices.ts";
import type { Article } from "#formats/read/website/article.ts";
import type { ListPage, ListPlace } from "#formats/read/website/list-page.ts";
import { takeTurns } from "#platform/in-turn.ts";
import { programPath } from "#platform/package-files.ts";
import { openSandbox, type Sandbox } from "#platform/sandbox/index.ts";
import type { Fetched } from "./client.ts";

export type PageTask = { bytes: Uint8Array; address: string; list?: ListPlace };
export type PageResult = { list?: ListPage; article?: Article };

export type Parser = {
  list(page: Fetched, place: ListPlace): Promise<ListPage>;
  article(page: Fetched): Promise<Article>;
  close(): void;
};

const LIMITS = { quietSeconds: 20, totalSeconds: 20, memoryMegabytes: 512 };
const KEPT_IDLE_MS = 30_000;

/** The process starts with the first page, and ends when none has come for a while. */
export function openParser(): Parser {
  const inTurn = takeTurns();
  let sandbox: Sandbox<PageTask, never, PageResult> | undefined;
  let idle: NodeJS.Timeout | undefined;
  let isClosed = false;

  function release(): void {
    clearTimeout(idle);
    sandbox?.close();
    sandbox = undefined;
  }

  function parse({ bytes, address }: Fetched, list?: ListPlace): Promise<PageResult> {
    return inTurn(async () => {
      if (isClosed) throw new Error("The parser is closed");
      clearTimeout(idle);
      sandbox ??= openSandbox(programPath("web-pages"), LIMITS);
      const outcome = await sandbox.run({ bytes, address, list });
      idle = setTimeout(release, KEPT_IDLE_MS).unref();
      return outcome.ended === "done" ? outcome.result : {};
    });
  }

  return {
    list: async (page, place) => (await parse(page, place)).list ?? unparsed(),
    article: async (page) => (await parse(page)).article ?? unparsed(),
    close() {
      isClosed = true;
      release();
    },
  };
}

function unparsed(): never {
  throw new Refusal(notice("crawl.unparsed"));
}
