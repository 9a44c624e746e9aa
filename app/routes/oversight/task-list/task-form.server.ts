import { z } from "zod";
import { taskFields } from "#contract/oversight/tasks/endpoints.ts";

const { regions, documentTypes, categories, watchWords } = taskFields.shape;

function splitAt(separator: RegExp): z.ZodType<string[]> {
  return z
    .string()
    .default("")
    .transform((text) => text.split(separator).filter((item) => item.trim()));
}

const ticks = z.array(z.string()).default([]);

/** A task's fields as a form sends them: lists as lines of text, and nothing at all for boxes that are not ticked. */
export const taskForm = taskFields.extend({
  regions: splitAt(/[\r\n;；]/).pipe(regions.unwrap()),
  watchWords: splitAt(/[\r\n\t,，、;；]/).pipe(watchWords.unwrap()),
  documentTypes: ticks.transform((types) => types.map(Number)).pipe(documentTypes.unwrap()),
  categories: ticks.pipe(categories.unwrap()),
});
