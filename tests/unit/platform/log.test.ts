import { expect, it } from "vitest";
import { createLog } from "#platform/log.ts";

function logged(error) {
  let line = "";
  createLog((text) => (line = text)).error("call failed", error);
  return JSON.parse(line).error;
}

it("logs a failed query's cause, and not its parameters", () => {
  const error = logged(new Error("Failed query, params: 草案正文", { cause: new Error('column "title" is missing') }));
  expect(error).toContain('column "title" is missing');
  expect(error).not.toContain("草案");
});

it("leaves out the text that an error quotes", () => {
  expect(logged(new Error('invalid input syntax for type date: "草案第一条"'))).toContain('type date: "…"');
});
