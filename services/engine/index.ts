export { leftToReviewer } from "./coverage.ts";
export type { Finding } from "./finding.ts";
export { reviewText } from "./review.ts";
export { findStandard, STANDARDS, type Standard, standardsFor } from "./standards/index.ts";
export { locate } from "./structure/clauses.ts";
export { type Description, describeDocument } from "./structure/describe.ts";
export { ENGINE_VERSION } from "./version.ts";
