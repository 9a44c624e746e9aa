import { z } from "zod";
import { id } from "#contract/fields.ts";
import { givenAnswers } from "#contract/knowledge/learning/endpoints.ts";

/**
 * One page of an exam, as its form and the background save both send it. `shown` lists the page's questions, since a
 * form leaves out one that has nothing ticked.
 */
export const answerForm = z
  .looseObject({ id, shown: z.array(z.string()).default([]), chosenAt: z.string().optional() })
  .transform((form): unknown => ({
    id: form.id,
    chosenAt: form.chosenAt,
    go: form.go,
    answers: form.shown.map((number) => ({ number, chosen: form[`question${number}`] ?? [] })),
  }))
  .pipe(givenAnswers.extend({ go: z.string().default("") }));
