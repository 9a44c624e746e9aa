import type { ReactElement } from "react";
import { common, useT } from "#app/components/words.ts";
import { Checkbox, Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { StandardField } from "#app/forms/standard-field.tsx";
import { FINDING_RISKS, riskNames } from "#contract/common/findings.ts";
import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import type { RuleText } from "#contract/review/rule-library/endpoints.ts";
import { RULE_LIMITS } from "#contract/review/rule-library/values.ts";
import { messages } from "./messages.ts";

export type Draft = Partial<RuleText> & { id?: string; isOn?: boolean; version?: number };

type Props = { draft: Draft; quote: string | null; standards: readonly CitedStandard[] };

export function RuleForm({ draft, quote, standards }: Props): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  return (
    <PostForm intent="rule" hidden={{ id: draft.id ?? "" }} className="card space-y-3 p-5">
      {draft.version !== undefined && <SeenVersion version={draft.version} />}
      {quote && (
        <blockquote className="border-l-4 border-slate-300 bg-slate-50 px-3 py-2 text-sm">
          <p className="text-slate-600">{t(messages.fromFinding)}</p>
          <p lang="zh-CN">{quote}</p>
        </blockquote>
      )}
      <TextField name="name" label={t(messages.name)} defaultValue={draft.name} autoComplete="off" />
      <TextArea
        name="words"
        label={t(messages.words)}
        hint={t(messages.wordsHint, RULE_LIMITS)}
        defaultValue={draft.words}
        rows={2}
      />
      <TextArea
        name="excuses"
        label={t(messages.excuses)}
        hint={t(messages.excusesHint)}
        defaultValue={draft.excuses}
        rows={1}
        isOptional
      />
      <StandardField
        label={t(messages.standard)}
        hint={t(messages.standardHint)}
        standards={standards}
        defaultValue={draft.standard}
      />
      <Choices
        name="risk"
        label={t(messages.risk)}
        options={optionsOf(FINDING_RISKS, riskNames)}
        defaultValue={draft.risk ?? "medium"}
      />
      <TextArea name="advice" label={t(messages.advice)} defaultValue={draft.advice} rows={2} />
      <Checkbox name="isOn" label={t(messages.isOn)} defaultChecked={draft.isOn} />
      <div className="cluster">
        <button type="submit" className="button">
          {t(messages.tryIt)}
        </button>
        <button type="submit" name="isFinal" value="on" className="button button-primary">
          {t(common.save)}
        </button>
      </div>
    </PostForm>
  );
}
