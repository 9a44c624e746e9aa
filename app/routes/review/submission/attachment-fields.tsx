import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { catalogue } from "#contract/common/wording.ts";
import type { AttachmentKind } from "#contract/review/submissions/values.ts";

const labels = catalogue({
  explanation: { zh: "起草说明附件", en: "The explanation as a file" },
  firstOpinion: { zh: "初审意见附件", en: "The opinion as a file" },
  adoption: { zh: "采纳情况附件", en: "What was taken up, as a file" },
  other: { zh: "其他材料", en: "Other material" },
  hint: { zh: "附件只存档，不作为政策措施审查。", en: "Attachments are filed, and not reviewed as measures." },
});

/** `sendAttachments` stores what is chosen here. */
export function CaseAttachmentField({ kind }: { kind: AttachmentKind }): ReactElement {
  const t = useT();
  const many = kind === "other" ? { multiple: true, hint: t(labels.hint) } : {};
  return <TextField type="file" name={`${kind}File`} label={t(labels[kind])} isOptional {...many} />;
}
