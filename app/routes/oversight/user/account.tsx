import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { usePowers } from "#app/components/administration/use-powers.ts";
import { useRoleList, words } from "#app/components/administration/words.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { common, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import type { Power } from "#contract/common/people.ts";
import type { Wording } from "#contract/common/wording.ts";
import type { UserDetail } from "#contract/oversight/administration/user-endpoints.ts";
import { userLink } from "#contract/oversight/administration/values.ts";
import { ResetDialog } from "../user-list/passwords.tsx";
import { StateBadge } from "../user-list/state-badge.tsx";
import { messages } from "./messages.ts";

/** The account's state, and what can be done about it. */
export function Account({ user }: { user: UserDetail }): ReactElement {
  const t = useT();
  const address = useAddress();
  const powers = usePowers();
  const { id, state, isSelf, lockedUntil } = user;
  const may = (power: Power): boolean => !user.power && powers.includes(power);
  const atOnce = (intent: "unlock" | "enable"): ReactElement => (
    <PostForm intent={intent} hidden={{ id }}>
      <button type="submit" className="button button-small">
        {t(messages[intent])}
      </button>
    </PostForm>
  );
  const askFirst = (ask: string, name: Wording): ReactElement => (
    <Link to={address({ ask })} preventScrollReset className="button button-small">
      {t(name)}
    </Link>
  );
  return (
    <ListSection id="account" title={t(messages.account)} tools={<StateBadge state={state} />}>
      <div className="mb-4 space-y-1 text-sm text-slate-700">
        <p>{t(messages.createdAt, { time: minuteOf(user.createdAt) })}</p>
        {lockedUntil && <p>{t(messages.lockedUntil, { time: minuteOf(lockedUntil) })}</p>}
        {!user.hasPassword && <p>{t(messages.noPassword)}</p>}
        {user.oidcSubject && <p className="break-words">{t(messages.linked, { subject: user.oidcSubject })}</p>}
        {isSelf && !user.power && <p>{t(messages.ownAccount)}</p>}
        {powers.includes("audit") && (
          <>
            <Link to={`/userManage/audit?keyword=${encodeURIComponent(user.userName)}`} className="link inline-block">
              {t(messages.log)}
            </Link>
            <Link to={`/userManage/audit?about=${encodeURIComponent(user.userName)}`} className="link block">
              {t(messages.logAbout)}
            </Link>
          </>
        )}
      </div>
      <div className="cluster">
        {may("security") && (
          <>
            {state === "locked" && atOnce("unlock")}
            {!isSelf && askFirst("reset", words.reset)}
            {!isSelf && user.hasAuthenticator && askFirst("clearApp", messages.clearApp)}
            {!isSelf && user.oidcSubject !== null && askFirst("link", messages.link)}
            {askFirst("handOver", messages.handOver)}
            {state === "disabled" ? atOnce("enable") : !isSelf && askFirst("disable", messages.disable)}
          </>
        )}
        {may("system") && !isSelf && askFirst("remove", words.remove)}
      </div>
    </ListSection>
  );
}

export function AccountDialog({ user }: { user: UserDetail }): ReactElement | null {
  const t = useT();
  const roleList = useRoleList();
  const [search] = useSearchParams();
  const ask = search.get("ask");
  const closeTo = userLink(user.id);
  if (ask === "reset") return <ResetDialog users={[user]} closeTo={closeTo} />;
  if (ask !== "handOver" && ask !== "disable" && ask !== "remove" && ask !== "clearApp" && ask !== "link") return null;

  const action = t(ask === "remove" ? words.remove : messages[ask]);
  const colleagues = user.colleagues.map(({ id, displayName: name, userName, roles }) => ({
    value: id,
    label: t(messages.colleague, { name, userName, roles: roleList(roles) }),
  }));
  return (
    <ConfirmDialog title={action} intent={ask} hidden={{ id: user.id }} action={action} closeTo={closeTo}>
      <p className="font-medium">{user.displayName}</p>
      <p>{t(messages[`${ask}Warning`])}</p>
      {ask === "link" && (
        <TextField
          name="subject"
          label={t(messages.subject)}
          defaultValue={user.oidcSubject ?? ""}
          autoComplete="off"
        />
      )}
      {ask === "handOver" && (
        <Select
          name="toUserId"
          label={t(messages.successor)}
          options={[{ value: "", label: t(common.choose) }, ...colleagues]}
        />
      )}
    </ConfirmDialog>
  );
}
