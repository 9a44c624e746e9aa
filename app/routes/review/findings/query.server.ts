import { z } from "zod";
import { api } from "#contract/index.ts";

export const detailQuery = z.object({
  part: api.documents.text.input.shape.part,
  dialog: z.enum(["add", "correct", "deep"]).optional(),
});
