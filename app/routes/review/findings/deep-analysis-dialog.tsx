import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog } from "#app/components/dialog.tsx";
import { modelWords } from "#app/components/model-words.ts";
import { QuotaCount } from "#app/components/quota-count.tsx";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { Offer } from "./view.ts";

const messages = catalogue({
  whatItDoes: {
    zh: "大模型可以补充疑似问题，或对已有问题提出疑问，但不会删除任何问题，也不会改变您的核实结果。它的意见可能有误，须逐条核实。",
    en: "The model may add findings or doubt existing ones. It never removes one, or changes your decisions. It can be wrong, so check each of its findings.",
  },
  cost: {
    zh: "读完全文计 1 次；没有读完或取消，不计次数。",
    en: "It uses one analysis, and none unless it reads the whole text.",
  },
  understood: { zh: "知道了", en: "Understood" },
  send: { zh: "发送并开始分析", en: "Send and analyse" },
});

/** Says where the text will go before any of it does. */
export function DeepAnalysisDialog({ documentId, offer }: { documentId: string; offer: Offer }): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  const title = t(modelWords.deepAnalysis);
  if (offer.advice)
    return (
      <Dialog title={title} closeTo={closeTo}>
        <p className="mb-4">{offer.advice}</p>
        <Link to={closeTo} preventScrollReset autoFocus data-autofocus className="button">
          {t(messages.understood)}
        </Link>
      </Dialog>
    );
  return (
    <ConfirmDialog
      title={title}
      intent="askDeep"
      hidden={{ id: documentId }}
      action={t(messages.send)}
      closeTo={closeTo}
    >
      <p className="font-medium">{t(modelWords.destination, offer.model)}</p>
      <p>{t(messages.whatItDoes)}</p>
      <p>{t(messages.cost)}</p>
      <QuotaCount count={offer.remainNumber} className="block text-slate-600" />
    </ConfirmDialog>
  );
}
