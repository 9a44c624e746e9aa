import { catalogue } from "#contract/common/wording.ts";
import type { Trace } from "#engine/index.ts";
import { t } from "#platform/terminal.ts";

const messages = catalogue({
  suspected: { zh: "{location}（疑似）", en: "{location} (suspected)" },
  check: { zh: "{location}（待核对）", en: "{location} (check)" },
  passed: { zh: "{location}（未标出）", en: "{location} (passed)" },
  clause: { zh: "条款：{text}", en: "Clause:  {text}" },
  readAs: { zh: "读作：{readAs}", en: "Read as: {readAs}" },
  match: {
    zh: "命中：{rule}，见“{words}”；得分高于 {bar} 时成立",
    en: "Matched: {rule}, at “{words}”; stands above {bar}",
  },
  excuse: { zh: "例外：{excuse}，见“{words}”", en: "Excuse:  {excuse}, at “{words}”" },
  score: { zh: "得分：{score}", en: "Score:   {score}" },
  unmatched: { zh: "；未命中规则，高于 {bar} 时才标出", en: "; with no match, flagged above {bar}" },
});

/** The lines that `review --explain` adds for a file. */
export function explained(traces: readonly Trace[]): string[] {
  return traces.flatMap(({ location, text, readAs, matches, excuses, score, bar, verdict }) => {
    const details = [
      t(messages.clause, { text }),
      ...(readAs === null ? [] : [t(messages.readAs, { readAs })]),
      ...matches.map((match) => t(messages.match, match)),
      ...excuses.map((excuse) => t(messages.excuse, excuse)),
      t(messages.score, { score }) + (matches.length > 0 ? "" : t(messages.unmatched, { bar })),
    ];
    return ["", `  ${t(messages[verdict], { location })}`, ...details.map((line) => `     ${line}`)];
  });
}
