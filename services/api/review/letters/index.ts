import { userJoined } from "#api/identity/accounts/index.ts";
import { changingFindings, removingDocument } from "#api/review/documents/index.ts";
import type { Area } from "#platform/area.ts";
import { bringLettersAlong } from "./drafts.ts";
import { handlers } from "./handlers.ts";
import { keepDocumentOfLetter, keepFindingsOfLetter } from "./issued.ts";

export { getLetter } from "./drafts.ts";
export { letterIssued } from "./events.ts";
export { listIssuedLetters } from "./issued.ts";
export { letterPaper } from "./layout.ts";

export const lettersArea: Area = {
  handlers,
  listeners: [
    userJoined.on((joining, { db }) => bringLettersAlong(db, joining)),
    changingFindings.on(({ id, reviewerId }, { db }) => keepFindingsOfLetter(db, id, reviewerId)),
    removingDocument.on(({ id }, { db }) => keepDocumentOfLetter(db, id)),
  ],
};
