import type { ReactElement } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import type { UserSummary } from "#contract/endpoints/users.ts";
import { catalogue } from "#contract/values/wording.ts";
import type { Issued } from "./passwords.server.ts";
import { words } from "./words.ts";

const messages = catalogue({
  title: { zh: "账号的新密码", en: "New passwords" },
  once: {
    zh: "已为 {count} 个账号生成密码，离开本页后不再显示。",
    en: "Passwords generated: {count}. They are shown only on this page.",
  },
  advice: {
    zh: "请复制或打印本页，分别交给本人，并提醒其登录后修改。遗失的密码只能重置。",
    en: "Copy or print this page, give each person their own, and ask them to change it after signing in. A lost one can only be reset.",
  },
  password: { zh: "密码", en: "Password" },
  done: { zh: "我已记下", en: "I have noted them" },
});

export function PasswordsPage({ passwords, next }: Issued & { next: string }): ReactElement {
  const say = useSay();
  return (
    <Page title={say(messages.title)}>
      <Announcement tone="done" occasion={passwords} className="mb-4 print:hidden">
        <p className="font-bold">{say(messages.once, { count: passwords.length })}</p>
        <p>{say(messages.advice)}</p>
      </Announcement>
      <div className="card p-5">
        <Table
          caption={say(messages.title)}
          rows={passwords}
          columns={[
            { heading: say(words.name), cell: ({ displayName }) => displayName },
            { heading: say(words.institution), cell: ({ institutionName }) => institutionName },
            { heading: say(words.userName), cell: ({ userName }) => userName },
            {
              heading: say(messages.password),
              cell: ({ password }) => <code className="select-all whitespace-nowrap text-base">{password}</code>,
            },
          ]}
        />
        <Link to={next} className="button button-primary mt-4 print:hidden">
          {say(messages.done)}
        </Link>
      </div>
    </Page>
  );
}

export function ResetDialog({ users, closeTo }: { users: readonly UserSummary[]; closeTo: string }): ReactElement {
  const say = useSay();
  return (
    <ConfirmDialog title={say(words.reset)} intent="reset" action={say(words.reset)} closeTo={closeTo}>
      <p className="font-medium">{users.map(({ displayName }) => displayName).join(say(words.separator))}</p>
      <p>{say(words.resetWarning)}</p>
      {users.map(({ id }) => (
        <input key={id} type="hidden" name="ids[]" value={id} />
      ))}
    </ConfirmDialog>
  );
}
