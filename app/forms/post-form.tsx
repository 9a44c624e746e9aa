import { Form, useActionData, useNavigation } from "@remix-run/react";
import type { FormEvent, KeyboardEvent, ReactElement, ReactNode } from "react";
import { useShell } from "#app/components/shell.ts";
import { ErrorSummary } from "./error-summary.tsx";
import { FormContext } from "./form-state.ts";
import { FORM_FIELDS, type Rejection, rejectionIn } from "./rejection.ts";
import { SignInAgain } from "./sign-in-again.tsx";

type Props = {
  /** Which of the action's intents takes this form. */
  intent: string;
  /** Needed where one page has several forms of one intent. */
  id?: string;
  /** For a button that stands outside the form, and names it in `form`. */
  elementId?: string;
  action?: string;
  hidden?: Record<string, string | number>;
  /** For files and long text, which URL encoding would make three times the size. */
  isMultipart?: boolean;
  /** Lets the browser hold back an incomplete form. Only for forms with files, which no page can fill in again. */
  validatesInBrowser?: boolean;
  reloadDocument?: boolean;
  className?: string;
  onInput?: (event: FormEvent<HTMLFormElement>) => void;
  children?: ReactNode;
};

/** Every form that changes something. It works without scripts, and shows its own errors and what was typed. */
export function PostForm({
  intent,
  id = intent,
  elementId,
  hidden,
  isMultipart,
  validatesInBrowser,
  children,
  ...rest
}: Props): ReactElement {
  const rejection = useRejection(id);
  const isSending = useIsSending(id);
  const fields = {
    [FORM_FIELDS.token]: useShell().formToken,
    [FORM_FIELDS.intent]: intent,
    [FORM_FIELDS.form]: id,
    ...hidden,
  };
  return (
    <FormContext.Provider value={{ id, values: rejection?.values, errors: rejection?.errors ?? {} }}>
      <Form
        {...rest}
        id={elementId}
        method="post"
        encType={isMultipart ? "multipart/form-data" : undefined}
        noValidate={!validatesInBrowser}
        aria-busy={isSending || undefined}
        onSubmit={(event) => isSending && event.preventDefault()}
        onSubmitCapture={leaveDownloadToBrowser}
        onKeyDown={ignoreEnterWhileComposing}
      >
        {rejection?.isSignedOut ? <SignInAgain occasion={rejection} /> : <ErrorSummary />}
        {children}
        {Object.entries(fields).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
      </Form>
    </FormContext.Provider>
  );
}

/** The rejection of the last post, if this form made it. */
export function useRejection(formId: string): Rejection | undefined {
  const rejection = rejectionIn(useActionData());
  return rejection?.form === formId ? rejection : undefined;
}

export function useIsSending(formId: string): boolean {
  return useNavigation().formData?.get(FORM_FIELDS.form) === formId;
}

/** The router cannot save a file, so a button marked `data-download` posts the form as if there were no scripts. */
function leaveDownloadToBrowser(event: FormEvent): void {
  const { nativeEvent } = event;
  if (nativeEvent instanceof SubmitEvent && nativeEvent.submitter?.hasAttribute("data-download"))
    event.stopPropagation();
}

/** In an input method, Enter picks the characters. It must not send the form as well. */
export function ignoreEnterWhileComposing(event: KeyboardEvent): void {
  const isComposing = event.nativeEvent.isComposing || event.keyCode === 229;
  if (event.key === "Enter" && isComposing && event.target instanceof HTMLInputElement) event.preventDefault();
}
