import { type ReactElement, useState } from "react";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import { RegionPicker } from "#app/islands/region-picker.tsx";
import { catalogue } from "#contract/common/wording.ts";
import { type Labelled, TextArea, TextField } from "./field.tsx";
import { useField } from "./form-state.ts";

const messages = catalogue({
  one: {
    zh: "如“浙江省/杭州市/西湖区”，没有重名时可只写最后一级。",
    en: "Such as 浙江省/杭州市/西湖区, or just the last name if it is unique.",
  },
  many: { zh: "每行一个，如“浙江省/杭州市”。", en: "One a line, such as 浙江省/杭州市." },
  ownLevel: { zh: "仅限本级机关的，在末尾加“/本级”。", en: " Add /本级 for that government's own level alone." },
  pick: { zh: "从列表中选择", en: "Pick from the list" },
});

type Props = Labelled & {
  defaultValue?: string;
  autoFocus?: boolean;
  allowsOwnLevel?: boolean /** One a line. */;
  isMultiple?: boolean;
};

/** A region is typed, which needs no scripts and no list of 3,000 names. With scripts, a picker types it for the user. */
export function RegionField({ allowsOwnLevel = false, isMultiple = false, className, ...field }: Props): ReactElement {
  const t = useT();
  const { id } = useField(field.name);
  const hasScripts = useScripts();
  const [isPicking, setPicking] = useState(false);
  const Control = isMultiple ? TextArea : TextField;
  const hint = [field.hint, t(isMultiple ? messages.many : messages.one), allowsOwnLevel && t(messages.ownLevel)];

  function write(label: string): void {
    const control = document.getElementById(id);
    if (!(control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement)) return;
    control.value = isMultiple ? `${control.value.trim()}\n${label}`.trim() : label;
    control.focus();
    setPicking(false);
  }

  return (
    <div className={className}>
      <Control {...field} hint={hint.filter(Boolean).join("")} autoComplete="off" />
      {hasScripts && (
        <button
          type="button"
          aria-expanded={isPicking}
          onClick={() => setPicking(!isPicking)}
          className="link py-1 text-sm"
        >
          {t(messages.pick)}
        </button>
      )}
      {isPicking && <RegionPicker allowsOwnLevel={allowsOwnLevel} onPick={write} />}
    </div>
  );
}
