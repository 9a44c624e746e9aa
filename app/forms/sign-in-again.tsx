import type { ReactElement } from "react";
import { signInAddress } from "#app/auth/addresses.ts";
import { Announcement } from "#app/components/announcement.tsx";
import { useShell } from "#app/components/shell.ts";
import { useT } from "#app/components/words.ts";
import { generalNotices } from "#contract/common/notices.ts";
import { catalogue } from "#contract/common/wording.ts";

const messages = catalogue({
  signIn: { zh: "在新标签页登录", en: "Use a new tab to sign in" },
  thenSend: { zh: "，再回到本页重新提交。", en: ", then come back and send this again." },
});

/** In a form whose post met an expired login. The new tab leaves this page, and what was typed in it, as it is. */
export function SignInAgain({ occasion }: { occasion: object }): ReactElement {
  const t = useT();
  return (
    <Announcement tone="fault" occasion={occasion} className="mb-4 whitespace-normal text-left">
      <p className="font-bold">{t(generalNotices["login.expired"])}</p>
      <a href={signInAddress(useShell().mode)} target="_blank" rel="noopener" className="underline underline-offset-2">
        {t(messages.signIn)}
      </a>
      {t(messages.thenSend)}
    </Announcement>
  );
}
