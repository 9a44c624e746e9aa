import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Link } from "#app/components/link.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Select } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { UserDetail } from "#contract/endpoints/users.ts";
import { userLink } from "#contract/values/administration.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import type { Wording } from "#contract/values/wording.ts";
import { ResetDialog } from "../_main.userManage/passwords.tsx";
import { StateBadge } from "../_main.userManage/state-badge.tsx";
import { useRoleList, words } from "../_main.userManage/words.ts";
import { messages } from "./messages.ts";

/** The account's state, and what can be done about it. */
export function Account({ user }: { user: UserDetail }): ReactElement {
  const say = useSay();
  const address = useAddress();
  const { id, state, isSelf, lockedUntil } = user;
  const atOnce = (intent: "unlock" | "enable"): ReactElement => (
    <PostForm intent={intent} hidden={{ id }}>
      <button type="submit" className="button button-small">
        {say(messages[intent])}
      </button>
    </PostForm>
  );
  const askFirst = (ask: string, name: Wording): ReactElement => (
    <Link to={address({ ask })} preventScrollReset className="button button-small">
      {say(name)}
    </Link>
  );
  return (
    <ListSection id="account" title={say(messages.account)} tools={<StateBadge state={state} />}>
      <div className="mb-4 space-y-1 text-sm text-slate-700">
        <p>{say(messages.createdAt, { time: minuteOf(user.createdAt) })}</p>
        {lockedUntil && <p>{say(messages.lockedUntil, { time: minuteOf(lockedUntil) })}</p>}
        {!user.hasPassword && <p>{say(messages.noPassword)}</p>}
        {isSelf && <p>{say(messages.ownAccount)}</p>}
        <Link to={`/userManage/audit?keyword=${encodeURIComponent(user.userName)}`} className="link inline-block">
          {say(messages.log)}
        </Link>
      </div>
      <div className="cluster">
        {state === "locked" && atOnce("unlock")}
        {!isSelf && askFirst("reset", words.reset)}
        {askFirst("handOver", messages.handOver)}
        {state === "disabled" ? atOnce("enable") : !isSelf && askFirst("disable", messages.disable)}
        {!isSelf && askFirst("remove", words.remove)}
      </div>
    </ListSection>
  );
}

export function AccountDialog({ user }: { user: UserDetail }): ReactElement | null {
  const say = useSay();
  const roleList = useRoleList();
  const [search] = useSearchParams();
  const ask = search.get("ask");
  const closeTo = userLink(user.id);
  if (ask === "reset") return <ResetDialog users={[user]} closeTo={closeTo} />;
  if (ask !== "handOver" && ask !== "disable" && ask !== "remove") return null;

  const action = say(ask === "remove" ? words.remove : messages[ask]);
  const colleagues = user.colleagues.map(({ id, displayName: name, userName, roles }) => ({
    value: id,
    label: say(messages.colleague, { name, userName, roles: roleList(roles) }),
  }));
  return (
    <ConfirmDialog title={action} intent={ask} hidden={{ id: user.id }} action={action} closeTo={closeTo}>
      <p className="font-medium">{user.displayName}</p>
      <p>{say(messages[`${ask}Warning`])}</p>
      {ask === "handOver" && (
        <Select
          name="toUserId"
          label={say(messages.successor)}
          options={[{ value: "", label: say(common.choose) }, ...colleagues]}
        />
      )}
    </ConfirmDialog>
  );
}
