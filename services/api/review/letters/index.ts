import { userJoined, workHandedOver } from "#api/identity/accounts/index.ts";
import { changingFindings, removingDocument } from "#api/review/documents/index.ts";
import { concludingAlone } from "#api/review/particulars/index.ts";
import type { Area } from "#platform/area.ts";
import { bringLettersAlong } from "./drafts.ts";
import { handlers } from "./handlers.ts";
import { keepDocumentOfLetter, keepFindingsOfLetter } from "./issued.ts";
import { requireNoPath } from "./path.ts";
import { handOverStep } from "./settings.ts";
import { todos } from "./todos.ts";

export { dropApproval } from "./approvals.ts";
export { getLetter } from "./drafts.ts";
export { conclusionWithdrawn, type Issuing, letterIssued } from "./events.ts";
export { listIssuedLetters, paperOfLetter, slipOfLetter } from "./issued.ts";
export { settingsOf } from "./settings.ts";
export { opinionRow } from "./slip.ts";

export const lettersArea: Area = {
  handlers,
  todos,
  listeners: [
    userJoined.on((joining, { db }) => bringLettersAlong(db, joining)),
    workHandedOver.on((handover, { db }) => handOverStep(db, handover)),
    concludingAlone.on(({ institutionId }, { db }) => requireNoPath(db, institutionId)),
    changingFindings.on(({ id, reviewerId }, { db }) => keepFindingsOfLetter(db, id, reviewerId)),
    removingDocument.on(({ id }, { db }) => keepDocumentOfLetter(db, id)),
  ],
};
