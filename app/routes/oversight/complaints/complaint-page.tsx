import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { Page } from "#app/components/page.tsx";
import { common, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { ReceivedComplaint } from "#contract/oversight/complaints/endpoints.ts";
import { COMPLAINTS_PATH, GROUNDS, groundNames, UNSCREENED } from "#contract/oversight/complaints/values.ts";
import { workOrderLink } from "#contract/oversight/work-orders/values.ts";
import { messages as words } from "../public-complaint/messages.ts";
import { FilesField, ProgressCard } from "../public-complaint/parts.tsx";
import { Facts } from "../work-orders/facts.tsx";
import { messages } from "./messages.ts";

const STEPS = ["askForMore", "recordMore", "transfer", "decline", "reply"] as const;

export function ComplaintPage({ complaint }: { complaint: ReceivedComplaint }): ReactElement {
  const t = useT();
  const address = useAddress();
  const { id, state, orderId, isReplyDue } = complaint;
  const isOpen = UNSCREENED.includes(state);
  const offered = {
    askForMore: isOpen,
    recordMore: state === "asked",
    transfer: isOpen,
    decline: isOpen,
    reply: isReplyDue,
  };
  const fileLinks = complaint.files.map((file) => (
    <a key={file.id} href={`/download/complaintFile?id=${file.id}`} className="link block break-all">
      {file.name}
    </a>
  ));
  return (
    <Page title={t(messages.title)} back={{ to: COMPLAINTS_PATH, label: t(messages.title) }}>
      <div className="cluster mb-4">
        {isOpen && (
          <Link to={`/workOrder?new=complaint&complaint=${id}`} className="button button-primary">
            {t(messages.accept)}
          </Link>
        )}
        {STEPS.filter((step) => offered[step]).map((step) => (
          <Link key={step} to={address({ dialog: step })} className="button">
            {t(messages[step])}
          </Link>
        ))}
        {orderId && (
          <Link to={workOrderLink(orderId)} className="link">
            {t(messages.order)}
          </Link>
        )}
      </div>
      <ProgressCard progress={complaint} />
      <div className="card p-5">
        <Facts
          facts={[
            [t(words.complainant), complaint.complainant || t(messages.anonymous)],
            [t(words.contact), complaint.contact],
            [t(words.wording), complaint.wording],
            [t(words.files), fileLinks.length > 0 && fileLinks],
          ]}
        />
      </div>
      <StepDialog id={id} />
    </Page>
  );
}

function StepDialog({ id }: { id: string }): ReactElement | null {
  const t = useT();
  const optionsOf = useOptions();
  const closeTo = useAddress()({ dialog: undefined });
  const [query] = useSearchParams();
  const step = STEPS.find((each) => each === query.get("dialog"));
  if (!step) return null;
  return (
    <Dialog key={step} title={t(messages[step])} closeTo={closeTo} isWide>
      <PostForm intent={step} hidden={{ id }} isMultipart className="space-y-3">
        {step === "transfer" && <Callout tone="note">{t(messages.transferHint)}</Callout>}
        <TextArea
          name="text"
          label={t(step === "recordMore" ? words.more : messages.text)}
          hint={t(messages.textHint)}
          rows={5}
          autoFocus
        />
        {step === "decline" && (
          <Choices
            name="ground"
            label={t(words.ground)}
            options={optionsOf(GROUNDS, groundNames)}
            className="[&_label]:w-full"
          />
        )}
        {step === "recordMore" && <FilesField />}
        <DialogActions action={t(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
