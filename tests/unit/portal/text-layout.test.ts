import fc from "fast-check";
import { expect, it } from "vitest";
import { layOut } from "#app/routes/review/document-text/layout.ts";
import { plainText } from "#contract/common/structured-text.ts";

it("shows every character once, marks exactly the findings, and numbers each once", () => {
  const texts = fc.array(fc.stringMatching(/^[a-z]{1,12}$/), { minLength: 1, maxLength: 6 });
  const spans = fc.array(fc.tuple(fc.nat(60), fc.integer({ min: 1, max: 25 })), { maxLength: 5 });
  fc.assert(
    fc.property(texts, spans, (lines, places) => {
      const blocks = lines.map((text) => ({ text }));
      const whole = plainText(blocks);
      const findings = places
        .filter(([start]) => /\w/.test(whole[start] ?? ""))
        .map(([start, length], id) => ({
          id,
          risk: "high",
          decision: "suspected",
          span: { start, end: start + length },
        }));
      const paragraphs = layOut(blocks, 0, findings);
      const pieces = paragraphs.flatMap((paragraph) => paragraph.pieces);

      expect(paragraphs.map((paragraph) => paragraph.pieces.map(({ text }) => text).join(""))).toEqual(lines);
      expect(pieces.flatMap(({ opens }) => opens.map(({ id }) => id)).sort()).toEqual(findings.map(({ id }) => id));
      for (const { start, text, mark } of pieces) {
        for (let at = start; at < start + text.length; at++)
          expect(Boolean(mark)).toBe(findings.some(({ span }) => span.start <= at && at < span.end));
      }
    }),
    { seed: 1 },
  );
});

it("keeps a table's columns in line where cells are empty or merged", () => {
  const cell = (row, column) => ({ text: "x", cell: { table: 0, row, column } });
  const [table] = layOut([cell(0, 0), cell(0, 0), cell(0, 2), cell(1, 1)], 0, []);
  expect(table.rows.map(({ cells }) => cells.map(({ width, paragraphs }) => [width, paragraphs.length]))).toEqual([
    [
      [2, 2],
      [1, 1],
    ],
    [
      [1, 0],
      [2, 1],
    ],
  ]);
});
