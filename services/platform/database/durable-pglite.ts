import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { DATE_TYPE } from "./driver.ts";

type Init = NodeFS["init"];
type OpenFile = { nfd?: number; node: unknown };
type OnCrash = (cause: string) => void;

/**
 * PGlite's file layer has no fsync, so a commit that it acknowledges can vanish in a power cut. This adds one. It
 * reaches into PGlite's internals, which is why the version is pinned and a test counts the calls.
 */
class SyncingFS extends NodeFS {
  constructor(
    folder: string,
    private readonly onCrash: OnCrash,
  ) {
    super(folder);
  }

  override async init(...args: Parameters<Init>): ReturnType<Init> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      Object.assign(module.NODEFS.stream_ops, {
        fsync({ nfd, node }: OpenFile): number {
          if (nfd !== undefined) fs.fsyncSync(nfd);
          // A folder has no descriptor in this layer.
          else syncFolder(Reflect.get(module.NODEFS, "realPath")(node));
          return 0;
        },
      });
    });
    return { emscriptenOpts: { ...emscriptenOpts, ...crashHooks(this.onCrash) } };
  }
}

/** Makes a new or renamed file's name durable. Windows cannot open a folder, and journals names by itself. */
function syncFolder(path: string): void {
  if (process.platform === "win32") return;
  const folder = fs.openSync(path, "r");
  try {
    fs.fsyncSync(folder);
  } finally {
    fs.closeSync(folder);
  }
}

/**
 * When PostgreSQL panics, as it does if its log cannot be written, PGlite swallows the abort and carries on. From then
 * on it reports success for statements that it has not run, so `onCrash` must see that it is asked nothing more.
 */
function crashHooks(onCrash: OnCrash): { printErr(line: string): void; onAbort(what: unknown): void } {
  let panic = "";
  return {
    printErr(line) {
      panic ||= /PANIC: .*/.exec(line)?.[0] ?? "";
    },
    onAbort: (what) => onCrash(panic || String(what)),
  };
}

export function openDurablePglite(folder: string, onCrash: OnCrash): Promise<PGlite> {
  return PGlite.create({
    fs: new SyncingFS(folder, onCrash),
    startParams: [
      // -F turns fsync off.
      ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
      ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
    ],
    parsers: { [DATE_TYPE]: (text: string): string => text },
  });
}
