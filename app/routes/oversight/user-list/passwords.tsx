import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { words } from "#app/components/administration/words.ts";
import { Announcement } from "#app/components/announcement.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Page } from "#app/components/page.tsx";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { UserSummary } from "#contract/oversight/administration/user-endpoints.ts";
import type { Issued } from "./passwords.server.ts";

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
  const t = useT();
  return (
    <Page title={t(messages.title)}>
      <Announcement tone="done" occasion={passwords} className="mb-4 print:hidden">
        <p className="font-bold">{t(messages.once, { count: passwords.length })}</p>
        <p>{t(messages.advice)}</p>
      </Announcement>
      <div className="card p-5">
        <Table
          caption={t(messages.title)}
          rows={passwords}
          columns={[
            { heading: t(words.name), cell: ({ displayName }) => displayName },
            { heading: t(words.institution), cell: ({ institutionName }) => institutionName },
            { heading: t(words.userName), cell: ({ userName }) => userName },
            {
              heading: t(messages.password),
              cell: ({ password }) => <code className="select-all whitespace-nowrap text-base">{password}</code>,
            },
          ]}
        />
        <Link to={next} className="button button-primary mt-4 print:hidden">
          {t(messages.done)}
        </Link>
      </div>
    </Page>
  );
}

export function ResetDialog({ users, closeTo }: { users: readonly UserSummary[]; closeTo: string }): ReactElement {
  const t = useT();
  return (
    <ConfirmDialog title={t(words.reset)} intent="reset" action={t(words.reset)} closeTo={closeTo}>
      <p className="font-medium">{users.map(({ displayName }) => displayName).join(t(words.separator))}</p>
      <p>{t(words.resetWarning)}</p>
      {users.map(({ id }) => (
        <input key={id} type="hidden" name="ids[]" value={id} />
      ))}
    </ConfirmDialog>
  );
}
