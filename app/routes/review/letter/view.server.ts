import { randomUUID } from "node:crypto";
import type { RequestContext } from "#app/request/context.server.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import type { DocumentSummary } from "#contract/review/documents/endpoints.ts";
import type { Letter } from "#contract/review/letters/endpoints.ts";
import type { SignOff } from "#contract/review/letters/sign-off-endpoints.ts";

/** The rest of a longer annex is read in the letter's file, so that the page stays light. */
const MOST_ANNEX_CHARACTERS = 9000;

export type View = Pick<DocumentSummary, "counts" | "stage"> & {
  documentId: string;
  letter: Letter;
  /** How many of the annex's clauses `letter` leaves out. */
  unshown: number;
  signOff: SignOff;
  /** Why the letter cannot be issued. */
  objection: string | null;
  editorId: string;
  /** Issuing would fix a review form that nobody has read the text through for, and this user could still mend that. */
  isUnchecked: boolean;
};

export async function loadView({ services, language }: RequestContext, documentId: string): Promise<View> {
  const letter = await services.call(api.letters.get, { documentId });
  const signOff = await services.call(api.signOff.get, { documentId });
  const { counts, stage, canDecide, frozen } = await services.call(api.documents.record, { id: documentId });
  const { isCheckedThrough } = await services.call(api.particulars.get, { documentId });
  let length = 0;
  const annex = letter.annex.filter((row) => {
    length += row.join("").length;
    return length <= MOST_ANNEX_CHARACTERS;
  });
  return {
    documentId,
    counts,
    stage,
    letter: { ...letter, annex },
    unshown: letter.annex.slice(annex.length).filter((row) => row.length > 1).length,
    signOff,
    objection: letter.objection && wordNotice(letter.objection, language),
    isUnchecked: !isCheckedThrough && canDecide && !frozen,
    editorId: randomUUID(),
  };
}
