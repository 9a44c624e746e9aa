import type { DocumentKind } from "#contract/values/review.ts";
import { type Block, plainText } from "#contract/values/structured-text.ts";
import { anyOf } from "./concepts/concept.ts";
import type { Finding } from "./finding.ts";
import { RULES } from "./rules/index.ts";
import { findStandard } from "./standards/index.ts";
import { clausesOf } from "./structure/clauses.ts";
import { kindOf } from "./structure/kind.ts";

export function reviewText(
  blocks: readonly Block[],
  options: { kind?: DocumentKind } = {},
): { kind: DocumentKind; findings: Finding[] } {
  const source = plainText(blocks);
  const clauses = clausesOf(blocks);
  const kind = options.kind ?? kindOf(clauses);
  const findings = clauses.flatMap(({ start, end, location, reading }): Finding[] => {
    for (const rule of RULES) {
      const standard = findStandard(rule.standards[kind]?.[0] ?? "");
      const sign = rule.signs.find((each) =>
        [each.words, ...(each.with ?? [])].every((part) => anyOf(part).test(reading)),
      );
      const words = sign && reading.match(anyOf(sign.words))?.[0];
      if (!standard || !words) continue;
      return [
        {
          start,
          end,
          quote: source.slice(start, end),
          location,
          standard: standard.id,
          furtherStandards: [],
          category: standard.category,
          risk: rule.risk,
          reason: rule.reason.replace("{words}", words),
          suggestion: rule.suggestion.replace("{words}", words),
          source: "rule",
          rule: rule.id,
        },
      ];
    }
    return [];
  });
  return { kind, findings };
}
