import { Form, useNavigation } from "@remix-run/react";
import { type FormEvent, type KeyboardEvent, type ReactElement, type ReactNode, useState } from "react";
import { useShell } from "#app/components/shell.ts";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import { ErrorSummary } from "./error-summary.tsx";
import { FormContext } from "./form-state.ts";
import { FORM_FIELDS, type Rejection, rejectionIn } from "./rejection.ts";
import { SignInAgain } from "./sign-in-again.tsx";
import { usePostResult } from "./use-post-result.ts";

const messages = catalogue({
  unsent: { zh: "您在此处填写的内容尚未提交。", en: "What you entered here has not been sent yet." },
});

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
  preventScrollReset?: boolean;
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
  onInput,
  children,
  ...rest
}: Props): ReactElement {
  const rejection = useRejection(id);
  // A preview takes over the id of the form that asked for it, while the router may still be busy with that post.
  const [hasPosted, setHasPosted] = useState(false);
  const isSending = useIsSending(id) && hasPosted;
  const t = useT();
  const { formToken, flash } = useShell();
  // A word of success that came after the last keystroke here is about another form, and must not be taken for this one's.
  const [typedAfter, setTypedAfter] = useState<string>();
  const isLeftBehind = flash && typedAfter !== undefined && typedAfter !== flash.id;
  const fields = {
    [FORM_FIELDS.token]: formToken,
    [FORM_FIELDS.intent]: intent,
    [FORM_FIELDS.form]: id,
    ...hidden,
  };
  return (
    <FormContext.Provider
      value={{ id, values: rejection?.values, files: rejection?.files, errors: rejection?.errors ?? {} }}
    >
      <Form
        {...rest}
        id={elementId}
        method="post"
        encType={isMultipart ? "multipart/form-data" : undefined}
        noValidate={!validatesInBrowser}
        aria-busy={isSending || undefined}
        onSubmit={(event) => {
          if (isSending) return event.preventDefault();
          setHasPosted(true);
          setTypedAfter(undefined);
        }}
        onInput={(event) => {
          setTypedAfter(flash?.id ?? "");
          onInput?.(event);
        }}
        onSubmitCapture={leaveDownloadToBrowser}
        onKeyDown={ignoreEnterWhileComposing}
      >
        {rejection?.isSignedOut ? <SignInAgain occasion={rejection} /> : <ErrorSummary />}
        {isLeftBehind && <p className="mb-2 font-bold text-fault">{t(messages.unsent)}</p>}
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
  const rejection = rejectionIn(usePostResult());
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
