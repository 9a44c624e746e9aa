import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { Wording } from "#contract/common/wording.ts";
import type { Side } from "#contract/oversight/work-orders/values.ts";
import { messages } from "./messages.ts";
import {
  AnswerFields,
  ChangeFields,
  CloseFields,
  ComplaintStepFields,
  NoteFields,
  OpinionFields,
  QuestionFields,
  SendBackFields,
  UrgingFields,
} from "./step-fields.tsx";
import type { OrderView } from "./view.ts";

type Form = {
  sides: readonly Side[];
  action: Wording;
  Fields: (view: OrderView & { step: string }) => ReactElement;
  intent?: string;
  /** On a complaint, its button leads to a preview. */
  isOutgoing?: true;
};

const complaintStep: Form = {
  sides: ["issuer"],
  action: common.save,
  Fields: ComplaintStepFields,
  intent: "moveComplaint",
};

const urging: Form = { sides: ["issuer"], action: common.save, Fields: UrgingFields, intent: "urge", isOutgoing: true };

/** Each step is named alike in the address, in `messages` and, unless it says otherwise, in the action. */
const STEPS = {
  answer: { sides: ["unit"], action: messages.sendAnswer, Fields: AnswerFields },
  close: { sides: ["issuer"], action: messages.close, Fields: CloseFields, isOutgoing: true },
  sendBack: { sides: ["issuer"], action: messages.sendBack, Fields: SendBackFields, isOutgoing: true },
  change: { sides: ["issuer"], action: common.save, Fields: ChangeFields },
  note: { sides: ["issuer", "unit"], action: common.save, Fields: NoteFields },
  askExpert: { sides: ["issuer"], action: messages.ask, Fields: QuestionFields, isOutgoing: true },
  opinion: { sides: ["expert"], action: messages.sendOpinion, Fields: OpinionFields },
  "completion-asked": complaintStep,
  completed: complaintStep,
  extended: complaintStep,
  urged: urging,
  interviewed: urging,
} satisfies Record<string, Form>;

type Step = keyof typeof STEPS;

function isStep(name: string | null): name is Step {
  return Object.keys(STEPS).includes(name ?? "");
}

export function StepLink({ step, className = "link" }: { step: Step; className?: string }): ReactElement {
  const t = useT();
  const address = useAddress();
  return (
    <Link to={address({ dialog: step })} preventScrollReset className={`${className} print:hidden`}>
      {t(messages[step])}
    </Link>
  );
}

/** It shows whatever the order's state, so that someone who was overtaken by a colleague still has their text. */
export function StepDialog(view: OrderView): ReactElement | null {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  const step = useSearchParams()[0].get("dialog");
  if (!isStep(step)) return null;
  const { id, version, sides, isConfidential } = view.order;
  const { action, Fields, intent = step, isOutgoing, sides: takers }: Form = STEPS[step];
  if (!takers.some((side) => sides.includes(side))) return null;
  return (
    <Dialog key={step} title={t(messages[step])} closeTo={closeTo} isWide>
      <PostForm intent={intent} id={step} hidden={{ id, step }} isMultipart className="space-y-3">
        <SeenVersion version={version} />
        <Fields {...view} step={step} />
        <DialogActions action={t(isOutgoing && isConfidential ? messages.preview : action)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
