import type { EfficiencyRule } from "../rule.ts";
import { addedStep } from "./added-step.ts";
import { duplicateReport } from "./duplicate-report.ts";
import { frequentReport } from "./frequent-report.ts";
import { noLeadOffice } from "./no-lead-office.ts";
import { openEndedTime } from "./open-ended-time.ts";
import { priorSignOff } from "./prior-sign-off.ts";
import { proofOfWork } from "./proof-of-work.ts";
import { resubmission } from "./resubmission.ts";
import { serialSignOff } from "./serial-sign-off.ts";
import { thirdPartyProof } from "./third-party-proof.ts";
import { undatedDecision } from "./undated-decision.ts";
import { unnamedOffice } from "./unnamed-office.ts";
import { vagueDeadline } from "./vague-deadline.ts";

/** Within an item of the checklist, the first rule that a clause meets explains it. */
export const EFFICIENCY_RULES: readonly EfficiencyRule[] = [
  addedStep,
  priorSignOff,
  serialSignOff,
  resubmission,
  thirdPartyProof,
  vagueDeadline,
  undatedDecision,
  openEndedTime,
  unnamedOffice,
  noLeadOffice,
  frequentReport,
  duplicateReport,
  proofOfWork,
];
