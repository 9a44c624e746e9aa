import { Link, useSearchParams } from "@remix-run/react";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { useAddress } from "#app/components/address.ts";
import { reviewWords } from "#app/components/review-names.ts";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { TextArea } from "#app/forms/field.tsx";
import { fieldId } from "#app/forms/form-state.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { chatWords } from "./messages.ts";

type Props = {
  /** A first message always needs the confirmation. A later one needs it only if it brings a text. */
  isFirst: boolean;
  /** Offered above the box. Choosing one fills it in. */
  examples?: readonly string[];
  action?: string;
  hidden?: Record<string, string>;
  /** Where the message will go. */
  terms: ReactNode;
  /** Further fields. */
  children?: ReactNode;
};

export function Composer({ isFirst, examples = [], terms, children, ...form }: Props): ReactElement {
  const t = useT();
  const address = useAddress();
  const hasScripts = useScripts();
  const [search] = useSearchParams();
  const example = examples[Number(search.get("example")) - 1];
  return (
    <>
      {examples.length > 0 && (
        <ul aria-label={t(chatWords.examples)} className="grid gap-3 md:grid-cols-3 print:hidden">
          {examples.map((each, index) => (
            <li key={each} lang="zh-CN" className="flex">
              <Link
                to={address({ example: index + 1 }, fieldId("send", "message"))}
                className="card flex-1 px-3 py-2.5 text-sm text-slate-700 hover:border-brand hover:text-brand"
              >
                {each}
              </Link>
            </li>
          ))}
        </ul>
      )}
      <PostForm
        {...form}
        intent="send"
        isMultipart
        validatesInBrowser
        className="card space-y-3 p-4 shadow-sm print:hidden"
      >
        <TextArea
          key={example}
          name="message"
          label={t(chatWords.message)}
          hint={hasScripts ? t(chatWords.keys) : undefined}
          rows={isFirst ? 4 : 2}
          defaultValue={example}
          onKeyDown={sendOnEnter}
        />
        {children}
        <div>
          <div className="cluster justify-between">
            <Checkbox name="noStateSecrets" label={t(reviewWords.noSecrets)} required={isFirst} />
            <button type="submit" className="button button-primary px-8">
              {t(chatWords.send)}
            </button>
          </div>
        </div>
        <div className="border-t border-slate-200 pt-3 text-sm text-slate-600">{terms}</div>
      </PostForm>
    </>
  );
}

/** In an input method, Enter picks the characters. Safari has ended the composition by then, and tells only by the code. */
function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  event.currentTarget.form?.querySelector<HTMLButtonElement>("button[type=submit]")?.click();
}
