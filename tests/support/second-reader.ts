// A scripted second reader, for `modelServer`.
import { setTimeout as sleep } from "node:timers/promises";
import { api } from "#contract/index.ts";
import { isUnderWay } from "#contract/review/deep-analysis/values.ts";
import type { ModelRequest } from "./model-server.ts";

/** No rule flags this, so only the model can. */
export const SUBTLE = "申报材料由市商务局受理，受理时间另行口头通知。";

export const claim = (quote: string, fields = {}) => ({
  quote,
  standard: "measures-15-1",
  risk: "high",
  reason: "变相照顾本地经营者。",
  suggestion: "删除该句。",
  ...fields,
});

export const saying = (findings: object[] = [], doubts: object[] = []) => JSON.stringify({ findings, doubts });

/** The segment that was sent, with its context and the engine's findings. */
export const materialOf = ({ body }: ModelRequest) => JSON.parse(body.messages[1].content.split("\n")[1]);

/** Reports `SUBTLE` only if it was really sent. */
export const attentive = (request: ModelRequest) =>
  saying(materialOf(request).text.includes(SUBTLE) ? [claim(SUBTLE)] : []);

/** Gives a document's deep analysis once it has ended. */
export async function untilRead(user, id: string) {
  for (;;) {
    const reading = await user.call(api.deepAnalysis.state, { id });
    if (!isUnderWay(reading.state)) return reading;
    await sleep(50);
  }
}
