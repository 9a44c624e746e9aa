import { useLocation } from "@remix-run/react";
import type { ButtonHTMLAttributes, ReactElement, ReactNode } from "react";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { ITEMS, PARTS } from "#contract/reporting/returns/values.ts";
import { type Content, FIGURES, gistOf, type Heading } from "./view.ts";

const FORM_ELEMENT = "return-form";

type Props = { heading: Heading; content: Content; children: ReactNode };

/** The form that each `LeavingButton` posts, so that it takes the figures along. */
export function ReturnForm({ heading: { id, version }, content, children }: Props): ReactElement {
  const { key } = useLocation();
  const cells = ITEMS.flatMap((item) => PARTS.map((column) => content.figures[item][column]));
  return (
    <PostForm
      intent={FIGURES}
      elementId={FORM_ELEMENT}
      preventScrollReset
      hidden={{ id, shown: gistOf(cells, content) }}
    >
      {/* Enter presses a form's first button, and must only save. */}
      <button type="submit" tabIndex={-1} aria-hidden="true" className="sr-only" />
      {/* Saving on the way to a dialog leaves no flash, which is how `SeenVersion` would know of it. */}
      <SeenVersion key={key} version={version} />
      {children}
    </PostForm>
  );
}

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { opens: Record<string, string> };

/**
 * Opens a dialog or another page of the ledger, and saves the typed figures on the way. A word that a row was saved is
 * then true of the whole page.
 */
export function LeavingButton({ opens, ...button }: ButtonProps): ReactElement {
  const next = String(new URLSearchParams(opens));
  return <button {...button} type="submit" form={FORM_ELEMENT} name="next" value={next} />;
}
