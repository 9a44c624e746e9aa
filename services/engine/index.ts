export { leftToReviewer } from "./coverage.ts";
export type { Finding } from "./finding.ts";
export { type LocalRule, withLocalFindings } from "./local-rules.ts";
export { quotable } from "./quote.ts";
export { reviewText } from "./review.ts";
export { RULES } from "./rules/index.ts";
export {
  checklistFor,
  findStandard,
  mainStandardsFor,
  STANDARDS,
  type Standard,
  standardsFor,
} from "./standards/index.ts";
export type { Clause } from "./structure/clause.ts";
export { clausesOf, locate, locateAmong } from "./structure/clauses.ts";
export { type Description, describeDocument } from "./structure/describe.ts";
export { isAboutBusiness } from "./structure/subject.ts";
export type { TenderOptions } from "./tender/index.ts";
export { type Folded, fold } from "./text/fold.ts";
export { isChinese } from "./text/language.ts";
export { readNumeral } from "./text/numerals.ts";
export { type Trace, traceText } from "./trace.ts";
export { ENGINE_VERSION } from "./version.ts";
