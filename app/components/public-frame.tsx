import { Link, useLocation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { localAddress, signInAddress } from "#app/auth/addresses.ts";
import { catalogue } from "#contract/common/wording.ts";
import { addressWith } from "./address.ts";
import { Frame, Main } from "./frame.tsx";
import { PublicNavigation } from "./public-navigation.tsx";
import { useShell } from "./shell.ts";
import { useT } from "./words.ts";

const messages = catalogue({
  signIn: { zh: "登录", en: "Sign in" },
  enter: { zh: "进入系统", en: "Go to your work" },
});

/** Around a page that needs no login. Without `tools` of its own, the header offers the way in. */
export function PublicFrame({ tools = <WayIn />, children }: { tools?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Frame home="/" tools={tools}>
      <PublicNavigation />
      <Main>{children}</Main>
    </Frame>
  );
}

function WayIn(): ReactElement {
  const t = useT();
  const { isSignedIn } = useShell();
  return (
    <Link to={useWayIn()} className="button button-small border-white text-brand">
      {t(isSignedIn ? messages.enter : messages.signIn)}
    </Link>
  );
}

/** The address of the user's work, or else of the sign-in dialog. The region stays as it is behind the dialog. */
export function useWayIn(): string {
  const { isSignedIn, mode } = useShell();
  const query = new URLSearchParams(useLocation().search);
  if (isSignedIn) return "/start";
  const [pathname = "", search = ""] = signInAddress(mode, { next: localAddress(query.get("next")) }).split("?");
  return addressWith({ pathname, search }, { region: query.get("region") ?? undefined });
}
