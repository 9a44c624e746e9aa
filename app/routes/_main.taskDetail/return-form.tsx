import { useNavigate } from "@remix-run/react";
import type { ButtonHTMLAttributes, MouseEvent, ReactElement, ReactNode } from "react";
import { useAddress } from "#app/components/address.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { FIGURE_COLUMNS, ITEMS } from "#contract/values/returns.ts";
import { type Content, FIGURES, gistOf, type Heading } from "./view.ts";

type Props = { heading: Heading; content: Content; children: ReactNode };

/** One form around the faults, the figures and the ledger, so that each `DialogButton` among them takes the figures along. */
export function ReturnForm({ heading: { id, version }, content, children }: Props): ReactElement {
  const cells = ITEMS.flatMap((item) => FIGURE_COLUMNS.map((column) => content.figures[item][column]));
  return (
    <PostForm intent={FIGURES} hidden={{ id, shown: gistOf(cells, content) }}>
      {/* Enter presses a form's first button, and must only save. */}
      <button type="submit" tabIndex={-1} aria-hidden="true" className="sr-only" />
      <SeenVersion version={version} />
      {children}
    </PostForm>
  );
}

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
  /** The dialog's part of the address. */ opens: Record<string, string>;
};

/** Without scripts a dialog is a new page, so this saves what was typed on the way. With them, it stays in the form. */
export function DialogButton({ opens, ...button }: ButtonProps): ReactElement {
  const address = useAddress();
  const navigate = useNavigate();

  function open(event: MouseEvent): void {
    event.preventDefault();
    navigate(address(opens), { preventScrollReset: true });
  }

  return <button {...button} type="submit" name="next" value={String(new URLSearchParams(opens))} onClick={open} />;
}
