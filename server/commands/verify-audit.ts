import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { z } from "zod";
import { SEALED_EVENT } from "#api/identity/audit-chain/index.ts";
import { errorCode, OperatorError } from "#platform/operator-error.ts";
import type { Command } from "../cli.ts";
import { type LoggedHead, loggedHead, runOnData } from "../operator-requests.ts";

const sealedLine = loggedHead.extend({ after: z.string() });

export const verifyAudit: Command = async (args, settings) => {
  const paths = parseArgs({ args, allowPositionals: true }).positionals;
  return runOnData(settings, { command: "verify-audit", heads: await headsIn(paths) });
};

/** A head vouches for all before it, so only those that no other line continues are given. */
async function headsIn(paths: readonly string[]): Promise<LoggedHead[]> {
  const heads = new Map<string, LoggedHead>();
  for (const path of paths) {
    try {
      for await (const line of createInterface({ input: createReadStream(path) })) {
        const head = line.includes(`"event":"${SEALED_EVENT}"`) ? headOn(line) : undefined;
        if (head) heads.set(head.hash, head).delete(head.after);
      }
    } catch (error) {
      const cause = errorCode(error);
      if (!cause) throw error;
      throw new OperatorError({ zh: `无法读取 ${path}（${cause}）。`, en: `${path} cannot be read (${cause}).` });
    }
  }
  if (paths.length > 0 && heads.size === 0)
    throw new OperatorError({
      zh: `所给文件中没有“${SEALED_EVENT}”行。请给出未压缩的服务运行日志。`,
      en: `The files have no "${SEALED_EVENT}" line. Give the server's log, uncompressed.`,
    });
  return [...heads.values()];
}

/** A collector may have put its own words before the object, and a crash may have cut the line short. */
function headOn(line: string): z.output<typeof sealedLine> | undefined {
  try {
    return sealedLine.parse(JSON.parse(line.slice(line.indexOf('{"time"'))));
  } catch {
    return undefined;
  }
}
