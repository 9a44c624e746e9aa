import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import type { LibraryRule } from "#contract/review/rule-library/endpoints.ts";
import { ruleLink } from "#contract/review/rule-library/values.ts";
import { messages } from "./messages.ts";

export function RuleTable({ rules }: { rules: readonly LibraryRule[] }): ReactElement {
  const t = useT();
  if (rules.length === 0)
    return (
      <EmptyState icon="scales" title={t(messages.noRules)}>
        {t(messages.noRulesAdvice)}
      </EmptyState>
    );
  return (
    <Table
      caption={t(messages.ruleTable)}
      rows={rules}
      columns={[
        {
          heading: t(messages.rule),
          className: "min-w-36",
          cell: ({ id, name, changedBy, changedAt }) => (
            <>
              <p id={`name-${id}`} lang="zh-CN" className="font-medium">
                {name}
              </p>
              <p className="text-xs text-slate-600">
                {changedBy} · {minuteOf(changedAt)}
              </p>
            </>
          ),
        },
        {
          heading: t(messages.matches),
          className: "min-w-44",
          cell: ({ words, excuses }) => (
            <>
              <Words label={t(messages.together)} words={words} />
              {excuses.length > 0 && <Words label={t(messages.unless)} words={excuses} />}
            </>
          ),
        },
        {
          heading: t(messages.standardAndAdvice),
          className: "w-1/3 min-w-52",
          cell: ({ standard, risk, advice }) => (
            <>
              <RiskBadge risk={risk} /> <span lang="zh-CN">{standard.citation}</span>
              <p lang="zh-CN" className="text-slate-600">
                {advice}
              </p>
            </>
          ),
        },
        {
          heading: t(messages.state),
          cell: ({ isOn }) => <Badge tone={isOn ? "brand" : "plain"}>{t(isOn ? messages.on : messages.off)}</Badge>,
        },
        { heading: t(common.actions), cell: (rule) => <Actions rule={rule} /> },
      ]}
    />
  );
}

function Words({ label, words }: { label: string; words: readonly string[] }): ReactElement {
  return (
    <p>
      <span className="text-slate-600">{label}</span>
      <span lang="zh-CN">{words.join("、")}</span>
    </p>
  );
}

function Actions({ rule }: { rule: LibraryRule }): ReactElement {
  const t = useT();
  const { id, isOn } = rule;
  if (!rule.isOwn) return <span className="text-slate-600">{t(messages.inherited, rule)}</span>;
  return (
    <div className="cluster whitespace-nowrap">
      <Link to={ruleLink(id)} aria-describedby={`name-${id}`} className="link">
        {t(messages.edit)}
      </Link>
      <PostForm intent="switch" id={`switch-${id}`} hidden={{ id, isOn: String(!isOn) }}>
        <button type="submit" aria-describedby={`name-${id}`} className="link min-w-6">
          {t(isOn ? messages.switchOff : messages.switchOn)}
        </button>
      </PostForm>
    </div>
  );
}
