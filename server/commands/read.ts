import { parseArgs } from "node:util";
import { openAnalyser, problemsOf } from "#api/common/engine-sandbox/index.ts";
import type { Block } from "#contract/common/structured-text.ts";
import { wordNotice } from "#contract/notices.ts";
import { createLog } from "#platform/log.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { printData, t, terminalLanguage } from "#platform/terminal.ts";
import type { Command } from "../cli.ts";

export const read: Command = async (args, settings) => {
  const [file, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!file || others.length > 0)
    throw new OperatorError({
      zh: "请指定一个文件：fair-review read 文件",
      en: "Name one file: fair-review read FILE",
    });

  const analyser = openAnalyser(settings, createLog());
  const analysis = await analyser.analyse({ path: file }).finally(analyser.close);
  if (analysis.status !== "failed") printData(withAnnexNames(analysis.blocks));
  for (const problem of problemsOf(analysis)) printData(`${file}: ${wordNotice(problem, terminalLanguage())}`, "error");
  return analysis.status === "reviewed" ? 0 : 1;
};

function withAnnexNames(blocks: readonly Block[]): string {
  return blocks
    .map(({ text, annex }, index) =>
      annex && annex !== blocks[index - 1]?.annex ? `\n[${t({ zh: "附件：", en: "Annex: " })}${annex}]\n${text}` : text,
    )
    .join("\n");
}
