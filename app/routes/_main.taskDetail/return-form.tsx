import { useLocation, useNavigate } from "@remix-run/react";
import type { ButtonHTMLAttributes, MouseEvent, ReactElement, ReactNode } from "react";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { FIGURE_COLUMNS, ITEMS } from "#contract/values/returns.ts";
import { addressOfNext, type Content, FIGURES, gistOf, type Heading } from "./view.ts";

const FORM_ELEMENT = "return-form";

type Props = { heading: Heading; content: Content; children: ReactNode };

/** The form that each `LeavingButton` posts, so that it takes the figures along. */
export function ReturnForm({ heading: { id, version }, content, children }: Props): ReactElement {
  const cells = ITEMS.flatMap((item) => FIGURE_COLUMNS.map((column) => content.figures[item][column]));
  return (
    <PostForm intent={FIGURES} elementId={FORM_ELEMENT} hidden={{ id, shown: gistOf(cells, content) }}>
      {/* Enter presses a form's first button, and must only save. */}
      <button type="submit" tabIndex={-1} aria-hidden="true" className="sr-only" />
      <SeenVersion version={version} />
      {children}
    </PostForm>
  );
}

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { opens: Record<string, string> };

/**
 * Opens a dialog or another page of the ledger. Without scripts that leaves the form, so what was typed is saved on the
 * way. With them, it stays in the form.
 */
export function LeavingButton({ opens, ...button }: ButtonProps): ReactElement {
  const here = useLocation();
  const navigate = useNavigate();
  const next = String(new URLSearchParams(opens));

  function open(event: MouseEvent): void {
    event.preventDefault();
    navigate(addressOfNext(here, next), { preventScrollReset: true });
  }

  return <button {...button} type="submit" form={FORM_ELEMENT} name="next" value={next} onClick={open} />;
}
