import { audit } from "#api/common/audit-writer/index.ts";
import { type SheetToWrite, type SheetValue, writeSheet, XLSX_MEDIA_TYPE } from "#api/common/sheets/index.ts";
import { catalogue, type Language, word } from "#contract/common/wording.ts";
import { notice } from "#contract/notices.ts";
import type { RuleRow, StatisticsFilters, Work } from "#contract/reporting/work-statistics/endpoints.ts";
import {
  GROUPINGS,
  groupingNames,
  hasTurnaround,
  statisticsWords,
  turnaroundNames,
  WORK_KINDS,
  workNames,
} from "#contract/reporting/work-statistics/values.ts";
import { fileName } from "#formats/write/paper-file.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { rejectionsByRule } from "./rules.ts";
import { regionAndPeriod, scopeOf } from "./scope.ts";
import { workTable } from "./work-table.ts";

const words = catalogue({
  medianDays: { zh: "{name}（天，中位数）", en: "{name} (median days)" },
  ruleId: { zh: "规则编号", en: "Rule id" },
  standard: { zh: "审查标准", en: "Standard" },
});

/** A tab for each grouping, and one for the rules. A turnaround that has no cases is an empty cell. */
export async function exportStatistics(context: Context, filters: StatisticsFilters): Promise<Download> {
  const { language } = context.client;
  const scope = await scopeOf(context, filters);
  const title = [scope.institution.name, ...regionAndPeriod(scope, language)].join(" ");

  const sheets: SheetToWrite[] = [];
  for (const by of GROUPINGS) {
    const { rows, all } = await workTable(context, scope, by);
    const names = <Name>(own: Name, institution: Name): Name[] => (by === "institution" ? [own] : [own, institution]);
    sheets.push({
      name: groupingNames[by][language],
      title,
      header: [...names(groupingNames[by][language], groupingNames.institution[language]), ...workHeader(language)],
      rows: [
        ...rows.map(({ name, institutionName, work }) => [...names(name, institutionName), ...workCells(work)]),
        [...names(statisticsWords.total[language], null), ...workCells(all)],
      ],
    });
  }
  const rulesTitle = filters.deciders ? `${title} · ${statisticsWords.reviewersOnly[language]}` : title;
  const content = await writeSheet(
    ...sheets,
    ruleSheet(await rejectionsByRule(context, filters), rulesTitle, language),
  );
  await audit(context, "export", notice("audit.statisticsExported", { name: scope.institution.name }));
  return { name: fileName(`${statisticsWords.title[language]} ${title}`, "xlsx"), mediaType: XLSX_MEDIA_TYPE, content };
}

function workHeader(language: Language): string[] {
  return WORK_KINDS.flatMap((kind) => [
    workNames[kind][language],
    ...(kind === "decisions" ? [statisticsWords.ofThoseRejected[language]] : []),
    ...(hasTurnaround(kind) ? [word(words.medianDays, language, { name: turnaroundNames[kind][language] })] : []),
  ]);
}

function workCells(work: Work): SheetValue[] {
  return WORK_KINDS.flatMap((kind) => {
    const { count = 0, rejected = 0, days = null } = work[kind] ?? {};
    return [
      count,
      ...(kind === "decisions" ? [rejected] : []),
      ...(hasTurnaround(kind) ? [days === null ? null : Number(days.toFixed(2))] : []),
    ];
  });
}

function ruleSheet(rules: readonly RuleRow[], title: string, language: Language): SheetToWrite {
  const { rule, confirmed, rejected, decided, rejectedShare } = statisticsWords;
  return {
    name: rule[language],
    title,
    header: [
      ...[rule, words.ruleId, words.standard, confirmed, rejected, decided].map((heading) => heading[language]),
      `${rejectedShare[language]} (%)`,
    ],
    rows: rules.map((row) => {
      const all = row.confirmed + row.rejected;
      return [
        row.name,
        row.id,
        row.citation,
        row.confirmed,
        row.rejected,
        all,
        Number(((100 * row.rejected) / all).toFixed(2)),
      ];
    }),
  };
}
