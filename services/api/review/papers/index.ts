import { conclusionKept } from "#api/review/particulars/index.ts";
import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";
import { keepEarlierConclusions, keepForm } from "./kept-forms.ts";

export { keepEarlierConclusions };

export const papersArea: Area = {
  handlers,
  listeners: [
    conclusionKept.on(({ concluded, document, wasChangedSince }, { db }) =>
      keepForm(db, concluded, document, wasChangedSince),
    ),
  ],
  start: keepEarlierConclusions,
};
