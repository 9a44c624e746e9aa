import type { ReactElement } from "react";
import { useRejection } from "#app/forms/post-form.tsx";
import { Faults } from "./faults.tsx";
import { Figures } from "./figures.tsx";
import { Ledger } from "./ledger.tsx";
import { ReturnForm } from "./return-form.tsx";
import { type Content, FIGURES, type Heading } from "./view.ts";

type Props = { heading: Heading; content: Content; pageNum: number };

/** The figures and the ledger, to fill in or to read. */
export function Tables({ heading, content, pageNum }: Props): ReactElement {
  const { canEdit } = heading;
  // If a colleague has submitted it meanwhile, what was typed must still be there to read.
  const isInForm = Boolean(useRejection(FIGURES)) || canEdit;
  const tables = (
    <>
      {canEdit && <Faults {...content} />}
      <Figures content={content} isInForm={isInForm} />
      <Ledger content={content} canEdit={canEdit} pageNum={pageNum} />
    </>
  );
  return isInForm ? <ReturnForm {...{ heading, content }}>{tables}</ReturnForm> : tables;
}
