import type { ReactElement } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { Card } from "#app/components/card.tsx";
import { useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { SheetField } from "#app/forms/sheet-field.tsx";
import type { Unreadable } from "./intents.server.ts";
import { messages } from "./messages.ts";

type Props = { id: string; version: number; refused: Unreadable | undefined };

export function SheetUpload({ id, version, refused }: Props): ReactElement {
  const say = useSay();
  return (
    <Card title={say(messages.upload)} lead={say(messages.uploadLead)}>
      {refused && (
        <Announcement tone="fault" occasion={refused} className="mb-4">
          <p className="font-bold">{say(messages.unreadable, { count: refused.count })}</p>
          <ul className="text-sm">
            {refused.unreadable.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </Announcement>
      )}
      <PostForm intent="upload" hidden={{ id }} isMultipart validatesInBrowser>
        <SeenVersion version={version} />
        <SheetField label={say(messages.file)} />
        <button type="submit" className="button mt-3">
          {say(messages.send)}
        </button>
      </PostForm>
    </Card>
  );
}
