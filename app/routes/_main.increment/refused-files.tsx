import type { ReactElement } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { useSay } from "#app/components/words.ts";
import type { UploadReport } from "./intake.server.ts";
import { messages } from "./messages.ts";

export function RefusedFiles({ received, refused }: UploadReport): ReactElement {
  const say = useSay();
  return (
    <Announcement tone="fault" occasion={refused} className="mb-4">
      {received > 0 && <p>{say(messages.received, { count: received })}</p>}
      <p className="font-bold">{say(messages.refused)}</p>
      <ul>
        {refused.map(({ name, cause }) => (
          <li key={name}>
            <span className="font-medium">{name}</span> — {cause}
          </li>
        ))}
      </ul>
    </Announcement>
  );
}
