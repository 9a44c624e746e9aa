import { z } from "zod";
import { endpoints, ofOwnAccount, signedInJson } from "#contract/endpoint.ts";
import { done, id, moment, noticeShape } from "#contract/fields.ts";
import { modelInUse } from "#contract/identity/quota/endpoints.ts";
import { fileEndpoints } from "../documents/upload-endpoints.ts";
import { READING_STATES } from "./values.ts";

const deepAnalysis = z.object({
  state: z.enum(READING_STATES),
  modelName: z.string(),
  /** 0 until the reading has begun. */
  segments: z.number(),
  segmentsRead: z.number(),
  /** The model's findings that were not added, because the quote is not in the text or the standard does not exist. */
  discarded: z.number(),
  /** The review is partial for the `problems` that the model left: unread passages, or unplaced findings. */
  hasGaps: z.boolean(),
  /** Why it was refused. */
  cause: noticeShape.nullable(),
  endedAt: moment.nullable(),
});
export type DeepAnalysis = z.output<typeof deepAnalysis>;

/** Null where no model is set. With a `checkedAt` and no `problem`, the model answered then. */
const modelStatus = modelInUse
  .extend({ isChecking: z.boolean(), checkedAt: moment.nullable(), problem: noticeShape.nullable() })
  .nullable();
export type ModelStatus = z.output<typeof modelStatus>;

const ofDocument = { ...signedInJson, input: z.object({ id }), output: done } as const;

export const deepAnalysisEndpoints = endpoints({
  /** Stores a file for `saveAsDocuments`, or refuses at once where no model is set. */
  upload: {
    ...fileEndpoints.upload,
    powers: undefined,
    scopes: [],
    path: "sa-file-baseInfo/uploadFileForSegmentedAnalysis",
  },
  /** The engine reviews each file, and then the model reads it, for a unit each. */
  saveAsDocuments: { ...fileEndpoints.saveAsDocuments, scopes: [], path: "gs-file/saveGsFilesForSegmentedAnalysis" },
  ask: { ...ofDocument, path: "gs-file/startSegmentedAnalysis", once: true },
  cancel: { ...ofDocument, path: "gs-file/cancelSegmentedAnalysis" },
  /** Goes without the passages that the model did not read, and its unplaced findings. The others stay. */
  setAside: { ...ofDocument, path: "gs-file/setAsideSegmentedAnalysis" },
  /** Null if none was ever asked for. */
  state: { ...ofDocument, path: "gs-file/getSegmentedAnalysis", isPassive: true, output: deepAnalysis.nullable() },
  modelStatus: { ...ofOwnAccount, method: "GET", path: "system/modelStatus", input: z.object({}), output: modelStatus },
});
