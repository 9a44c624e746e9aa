export { analysisQueue, analysisWorker } from "./analysis-job.ts";
export { listFindings } from "./findings.ts";
export { documentHandlers } from "./handlers.ts";
export { type Document, documentToSee } from "./visibility.ts";
