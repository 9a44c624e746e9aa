import { parseArgs } from "node:util";
import { openAnalyser, problemsOf } from "#api/common/engine-sandbox/index.ts";
import type { Block } from "#contract/common/structured-text.ts";
import { wordNotice } from "#contract/notices.ts";
import { createLog } from "#platform/log.ts";
import { OperatorError } from "#platform/operator-error.ts";
import type { Command } from "../cli.ts";

export const read: Command = async (args, settings) => {
  const [file, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!file || others.length > 0) throw new OperatorError("Name one file: fair-review read FILE");

  const analyser = openAnalyser(settings, createLog());
  const analysis = await analyser.analyse({ path: file }).finally(analyser.close);
  if (analysis.status !== "failed") console.log(withAnnexNames(analysis.blocks));
  for (const problem of problemsOf(analysis)) console.error(`${file}: ${wordNotice(problem, "en")}`);
  return analysis.status === "reviewed" ? 0 : 1;
};

function withAnnexNames(blocks: readonly Block[]): string {
  return blocks
    .map(({ text, annex }, index) =>
      annex && annex !== blocks[index - 1]?.annex ? `\n[Annex: ${annex}]\n${text}` : text,
    )
    .join("\n");
}
