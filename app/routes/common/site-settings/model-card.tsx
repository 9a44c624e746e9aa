import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { Card } from "#app/components/card.tsx";
import { useT } from "#app/components/words.ts";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { ModelStatus } from "#contract/review/deep-analysis/endpoints.ts";

const messages = catalogue({
  title: { zh: "大模型", en: "The model" },
  none: {
    zh: "没有接入大模型，文件不会发送到其他主机。系统运维人员可通过 LLM_BASE_URL 和 LLM_MODEL 接入。",
    en: "No model is set, so no document is sent to another host. The operator can set one with LLM_BASE_URL and LLM_MODEL.",
  },
  destination: {
    zh: "用户发起深度分析或对话时，文字会发送到 {host}，由大模型 {name} 处理。规则引擎的审查不发送任何内容。",
    en: "When a user asks for deep analysis or chats, the text is sent to {host}, for the model {name}. The engine's review sends nothing.",
  },
  checking: { zh: "正在检查连接…", en: "Checking whether it answers…" },
  reachable: { zh: "连接正常（{time} 检查）。", en: "It is reachable (checked {time})." },
  unreachable: { zh: "无法使用（{time} 检查）。", en: "It cannot be used (checked {time})." },
});

export type WordedStatus = Omit<NonNullable<ModelStatus>, "problem"> & { problem: string | null };

export function ModelCard({ status }: { status: WordedStatus | null }): ReactElement {
  const t = useT();
  if (!status) return <Card title={t(messages.title)}>{t(messages.none)}</Card>;
  const { name, host, checkedAt, problem, isChecking } = status;
  return (
    <Card title={t(messages.title)}>
      <p className="mb-3">{t(messages.destination, { name, host })}</p>
      <div role="status" className="space-y-2">
        {checkedAt && (
          <Callout tone={problem ? "fault" : "done"}>
            {t(problem ? messages.unreachable : messages.reachable, { time: minuteOf(checkedAt) })} {problem}
          </Callout>
        )}
        {isChecking && (
          <p className="text-slate-600">
            {t(messages.checking)} <LiveProgress />
          </p>
        )}
      </div>
    </Card>
  );
}
