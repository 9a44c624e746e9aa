import type { Paragraph } from "../content.ts";
import { writeNumber } from "./number-formats.ts";
import { bullet, inFont } from "./symbols.ts";

/** Word stores no automatic number, only how to count it. The counting is the same in .docx and .doc. */

export type Level = {
  start: number;
  format: string;
  /** Such as 第%1条, where %1 stands for the count at the first level. */
  pattern: string;
  font: string;
  /** Whether a tab or a space follows the number. */
  spaced: boolean;
  /** Every level in the pattern is written in figures: 1.1 under 第一章. */
  legal: boolean;
  /** Only this many levels from the top restart this one. With 0, articles run on through the chapters. */
  restartedBy?: number;
};

/** Lists with the same `definition` count on from each other, except at the levels where one `restarts`. */
export type List = { definition: string; levels: Map<number, Level>; restarts: Map<number, number> };

export const LEVELS = 9;

/** Gives each numbered paragraph its label. Call it once for each, in the document's order. */
export function labeller(): (list: List | undefined, depth: number) => string {
  const countsByDefinition = new Map<string, Map<number, number>>();
  const usedLevels = new Map<List, Set<number>>();

  return (list, depth) => {
    const level = list?.levels.get(depth);
    if (!list || !level || !(depth < LEVELS)) return "";
    const counts = countsByDefinition.get(list.definition) ?? new Map<number, number>();
    countsByDefinition.set(list.definition, counts);
    const used = usedLevels.get(list) ?? new Set<number>();
    usedLevels.set(list, used);
    const start = (at: number): number => list.restarts.get(at) ?? list.levels.get(at)?.start ?? 1;

    for (let at = 0; at <= depth; at++) {
      if (!used.has(at) && list.restarts.has(at)) counts.delete(at);
      used.add(at);
      const count = counts.get(at);
      counts.set(at, count === undefined ? start(at) : count + Number(at === depth));
    }
    for (let at = depth + 1; at < LEVELS; at++) {
      if (depth < (list.levels.get(at)?.restartedBy ?? at)) counts.delete(at);
    }

    if (level.format === "bullet") return bullet(inFont(level.font, level.pattern));
    const label = level.pattern.replace(/%([1-9])/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      return writeNumber(counts.get(at) ?? start(at), level.legal ? "decimal" : (list.levels.get(at)?.format ?? ""));
    });
    return label.replace(/[\uf020-\uf0ff]/g, (sign) => inFont(level.font, sign)) + (level.spaced ? " " : "");
  };
}

export function labelled(label: string, text: string, heading = false): Paragraph {
  return { kind: "paragraph", text: label + text.trimStart(), heading, boxBullet: label === "□" };
}
