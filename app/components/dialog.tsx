import { Link, useNavigate } from "@remix-run/react";
import { type KeyboardEvent, type ReactElement, type ReactNode, useContext, useId } from "react";
import { useFocusTrap } from "#app/islands/load-focus-trap.ts";
import { Icon } from "./icon.tsx";
import { NonceContext } from "./nonce.ts";
import { common, useT } from "./words.ts";

type Props = {
  title: string;
  /** The page's address without the dialog. */
  closeTo: string;
  isWide?: boolean;
  children: ReactNode;
};

const CONTROLS = ["a", "button", "input", "select", "textarea", "summary", "iframe", '[tabindex="0"]'];

/**
 * Without scripts nothing can trap the focus, so the controls behind the dialog are hidden, which takes them out of
 * Tab's way. The rule comes with the dialog, since old browsers have neither `:has` nor `inert`.
 */
const ONLY_DIALOG_TAKES_FOCUS = `@media screen{${CONTROLS.map((each) => `html:not([data-scripts]) ${each}`)}{visibility:hidden}
[tabindex="0"]>*{visibility:visible}[role=dialog] *{visibility:visible!important}}`;

/**
 * A dialog is a state of the page's address, so the server renders it and it works without scripts. Give the first
 * control `autoFocus`.
 */
export function Dialog({ title, closeTo, isWide, children }: Props): ReactElement | null {
  const t = useT();
  const titleId = useId();
  const navigate = useNavigate();
  const nonce = useContext(NonceContext);
  const FocusTrap = useFocusTrap();
  if (!FocusTrap) return null;

  function closeOnEscape(event: KeyboardEvent): void {
    // In an input method, Escape drops the characters being composed.
    if (event.key === "Escape" && !event.nativeEvent.isComposing) navigate(closeTo, { preventScrollReset: true });
  }

  return (
    <div className="fixed inset-0 z-30 flex overflow-y-auto bg-[rgba(15,23,42,.55)] p-4 print:hidden">
      <style nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: ONLY_DIALOG_TAKES_FOCUS }} />
      <FocusTrap
        role="dialog"
        aria-modal="true"
        aria-labelledby={titleId}
        onKeyDown={closeOnEscape}
        className={`relative m-auto w-full rounded-lg bg-white p-6 text-left text-base text-slate-900 shadow-xl ${isWide ? "max-w-2xl" : "max-w-md"}`}
      >
        <h2 id={titleId} className="mb-4 pr-8 text-xl font-bold">
          {title}
        </h2>
        {children}
        <Link
          to={closeTo}
          preventScrollReset
          aria-label={t(common.close)}
          className="absolute right-4 top-5 rounded p-1.5 text-slate-600 hover:bg-slate-100"
        >
          <Icon name="close" />
        </Link>
      </FocusTrap>
    </div>
  );
}

/** The row that ends a dialog's form. Where the action cannot be undone, the focus starts on the way out. */
export function DialogActions({
  action,
  closeTo,
  isFinal,
}: {
  action: string;
  closeTo: string;
  isFinal?: boolean;
}): ReactElement {
  const t = useT();
  return (
    <div className="pt-2">
      <div className="cluster">
        <button type="submit" className="button button-primary">
          {action}
        </button>
        <Link
          to={closeTo}
          preventScrollReset
          autoFocus={isFinal}
          data-autofocus={isFinal || undefined}
          className="button"
        >
          {t(common.cancel)}
        </Link>
      </div>
    </div>
  );
}
