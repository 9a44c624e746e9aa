import type { ReactElement } from "react";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Link } from "#app/components/link.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { LibraryRule } from "#contract/endpoints/rule-library.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { ruleLink } from "#contract/values/rule-library.ts";
import { messages } from "./messages.ts";

export function RuleTable({ rules }: { rules: readonly LibraryRule[] }): ReactElement {
  const say = useSay();
  if (rules.length === 0)
    return (
      <EmptyState icon="scales" title={say(messages.noRules)}>
        {say(messages.noRulesAdvice)}
      </EmptyState>
    );
  return (
    <Table
      caption={say(messages.ruleTable)}
      rows={rules}
      columns={[
        {
          heading: say(messages.rule),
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
          heading: say(messages.matches),
          className: "min-w-44",
          cell: ({ words, excuses }) => (
            <>
              <Words label={say(messages.together)} words={words} />
              {excuses.length > 0 && <Words label={say(messages.unless)} words={excuses} />}
            </>
          ),
        },
        {
          heading: say(messages.standardAndAdvice),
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
          heading: say(messages.state),
          cell: ({ isOn }) => <Badge tone={isOn ? "brand" : "plain"}>{say(isOn ? messages.on : messages.off)}</Badge>,
        },
        { heading: say(common.actions), cell: (rule) => <Actions rule={rule} /> },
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
  const say = useSay();
  const { id, isOn } = rule;
  if (!rule.isOwn) return <span className="text-slate-600">{say(messages.inherited, rule)}</span>;
  return (
    <div className="cluster whitespace-nowrap">
      <Link to={ruleLink(id)} aria-describedby={`name-${id}`} className="link">
        {say(messages.edit)}
      </Link>
      <PostForm intent="switch" id={`switch-${id}`} hidden={{ id, isOn: String(!isOn) }}>
        <button type="submit" aria-describedby={`name-${id}`} className="link min-w-6">
          {say(isOn ? messages.switchOff : messages.switchOn)}
        </button>
      </PostForm>
    </div>
  );
}
