import type { ReactElement } from "react";
import { common, useSay } from "#app/components/words.ts";
import { Checkbox, Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { StandardField } from "#app/forms/standard-field.tsx";
import type { CitedStandard } from "#contract/endpoints/documents.ts";
import type { RuleText } from "#contract/endpoints/rule-library.ts";
import { FINDING_RISKS, riskNames } from "#contract/values/review.ts";
import { RULE_LIMITS } from "#contract/values/rule-library.ts";
import { messages } from "./messages.ts";

export type Draft = Partial<RuleText> & { id?: string; isOn?: boolean; version?: number };

type Props = { draft: Draft; quote: string | null; standards: readonly CitedStandard[] };

export function RuleForm({ draft, quote, standards }: Props): ReactElement {
  const say = useSay();
  const optionsOf = useOptions();
  return (
    <PostForm intent="rule" hidden={{ id: draft.id ?? "" }} className="card space-y-3 p-5">
      {draft.version !== undefined && <SeenVersion version={draft.version} />}
      {quote && (
        <blockquote className="border-l-4 border-slate-300 bg-slate-50 px-3 py-2 text-sm">
          <p className="text-slate-600">{say(messages.fromFinding)}</p>
          <p lang="zh-CN">{quote}</p>
        </blockquote>
      )}
      <TextField name="name" label={say(messages.name)} defaultValue={draft.name} autoComplete="off" />
      <TextArea
        name="words"
        label={say(messages.words)}
        hint={say(messages.wordsHint, RULE_LIMITS)}
        defaultValue={draft.words}
        rows={2}
      />
      <TextArea
        name="excuses"
        label={say(messages.excuses)}
        hint={say(messages.excusesHint)}
        defaultValue={draft.excuses}
        rows={1}
        isOptional
      />
      <StandardField
        label={say(messages.standard)}
        hint={say(messages.standardHint)}
        standards={standards}
        defaultValue={draft.standard}
      />
      <Choices
        name="risk"
        label={say(messages.risk)}
        options={optionsOf(FINDING_RISKS, riskNames)}
        defaultValue={draft.risk ?? "medium"}
      />
      <TextArea name="advice" label={say(messages.advice)} defaultValue={draft.advice} rows={2} />
      <Checkbox name="isOn" label={say(messages.isOn)} defaultChecked={draft.isOn} />
      <div className="cluster">
        <button type="submit" className="button">
          {say(messages.tryIt)}
        </button>
        <button type="submit" name="isFinal" value="on" className="button button-primary">
          {say(common.save)}
        </button>
      </div>
    </PostForm>
  );
}
