import type { Area } from "#platform/area.ts";
import { checkIfDue } from "./checking.ts";
import { sealEntries } from "./sealing.ts";

export { lostAmong, SEALED_EVENT } from "./anchors.ts";
export { checkLog, lastCheck } from "./checking.ts";

export const auditChainArea: Area = {
  handlers: [],
  scheduledJobs: [
    { name: "audit sealing", run: sealEntries, everyMs: 5000 },
    { name: "audit check", run: checkIfDue, everyMs: 5 * 60_000 },
  ],
};
