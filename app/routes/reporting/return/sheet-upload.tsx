import type { ReactElement } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { Card } from "#app/components/card.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { useT } from "#app/components/words.ts";
import { GoAhead } from "#app/forms/go-ahead.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { SheetField } from "#app/forms/sheet-field.tsx";
import { usePostResult } from "#app/forms/use-post-result.ts";
import type { Unreadable } from "./intents.server.ts";
import { messages } from "./messages.ts";
import { LeavingButton } from "./return-form.tsx";
import { type Heading, UPLOAD } from "./view.ts";

/** The file is chosen in a dialog, so that typed figures are saved on the way there. */
export function SheetOffer(): ReactElement {
  const t = useT();
  return (
    <Card title={t(messages.upload)} lead={t(messages.uploadLead)}>
      <LeavingButton opens={{ dialog: UPLOAD }} className="button">
        {t(messages.chooseSheet)}
      </LeavingButton>
    </Card>
  );
}

type Props = { heading: Heading; closeTo: string };

export function SheetDialog({ heading: { id, version }, closeTo }: Props): ReactElement {
  const t = useT();
  const answer = usePostResult<Unreadable | Rejected>();
  const refused = answer && "unreadable" in answer ? answer : undefined;
  return (
    <Dialog title={t(messages.chooseSheet)} closeTo={closeTo} isWide>
      {refused && (
        <Announcement tone="fault" occasion={refused} className="mb-4">
          <p className="font-bold">{t(messages.unreadable, { count: refused.count })}</p>
          <ul className="text-sm">
            {refused.unreadable.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </Announcement>
      )}
      <PostForm intent={UPLOAD} hidden={{ id }} isMultipart validatesInBrowser className="space-y-3">
        <SeenVersion version={version} />
        <SheetField label={t(messages.file)} autoFocus />
        <GoAhead label={t(messages.isOurs)} />
        <DialogActions action={t(messages.send)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
