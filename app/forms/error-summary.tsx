import { type ReactElement, useContext } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { JumpLink } from "#app/components/jump-link.tsx";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import { FormContext, fieldId } from "./form-state.ts";

const messages = catalogue({ heading: { zh: "请修改以下内容", en: "There is a problem" } });

/** Takes the focus after a failed post, and links to each field that is wrong. */
export function ErrorSummary(): ReactElement | null {
  const t = useT();
  const { id, errors } = useContext(FormContext);
  if (Object.keys(errors).length === 0) return null;
  return (
    <Announcement tone="fault" occasion={errors} className="mb-4">
      <p className="font-bold">{t(messages.heading)}</p>
      <ul>
        {Object.entries(errors).map(([name, error]) => (
          <li key={name}>
            <JumpLink target={fieldId(id, name)} className="underline underline-offset-2">
              {error}
            </JumpLink>
          </li>
        ))}
      </ul>
    </Announcement>
  );
}
