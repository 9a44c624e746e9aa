import { json, type LinksFunction, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import {
  isRouteErrorResponse,
  Links,
  Meta,
  Outlet,
  Scripts,
  ScrollRestoration,
  type ShouldRevalidateFunction,
  useRouteError,
} from "@remix-run/react";
import { type ReactElement, type ReactNode, useContext } from "react";
import { brandVariables } from "#contract/common/site-settings/values.ts";
import { api } from "#contract/index.ts";
import { issueCsrfToken } from "./auth/csrf.server.ts";
import { NonceContext } from "./components/nonce.ts";
import { ProblemPage } from "./components/problem-page.tsx";
import { PublicFrame } from "./components/public-frame.tsx";
import { ScriptProbe } from "./components/script-probe.tsx";
import { BARE_SHELL, type Shell, useShell } from "./components/shell.ts";
import { titled } from "./components/words.ts";
import { shouldRevalidate as unlessRejected } from "./forms/enhance.ts";
import { isUnsent, type Unsent } from "./forms/rejection.ts";
import { UnsentPage } from "./forms/unsent-page.tsx";
import { FocusOnArrival } from "./islands/focus-on-arrival.tsx";
import { LoadingOverlay } from "./islands/loading-overlay.tsx";
import { MarkScripts } from "./islands/mark-scripts.tsx";
import { NavigationWatch } from "./islands/navigation-watch.tsx";
import { requestContext } from "./request/context.server.ts";
import { takeFlash } from "./request/flash.server.ts";
import stylesheet from "./styles.css?url";

/** A refresh in the background has no new flash to fetch, and would take away the one that is showing. */
export const shouldRevalidate: ShouldRevalidateFunction = (args) =>
  (args.formMethod !== undefined || args.currentUrl.href !== args.nextUrl.href) && unlessRejected(args);

export const links: LinksFunction = () => [
  { rel: "stylesheet", href: stylesheet },
  { rel: "icon", href: "/favicon.svg", type: "image/svg+xml" },
];

export const meta = titled();

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Shell>> {
  const context = await requestContext(args);
  const headers = new Headers();
  const formToken = await issueCsrfToken(context, headers);
  const flash = await takeFlash(context, headers);
  // Without its theme a page is still worth showing, not least the one that says the services are down.
  const theme = await context.services.call(api.site.theme, { domain: context.url.host }).catch(() => BARE_SHELL.theme);
  const { language, isLowBandwidth, scripts, settings, login, requestId } = context;
  const door = { mode: settings.PORTAL_MODE, isSignedIn: login !== undefined };
  return json({ theme, language, isLowBandwidth, scripts, ...door, formToken, requestId, flash }, { headers });
}

/** Only a post made without scripts ends on `UnsentPage`. It is sent with none, and is left out of the browser's bundle. */
function useUnsent(): Unsent | undefined {
  const error = useRouteError();
  return import.meta.env.SSR && isRouteErrorResponse(error) && isUnsent(error.data) ? error.data : undefined;
}

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const { language, scripts, theme } = useShell();
  const nonce = useContext(NonceContext);
  const unsent = useUnsent();
  return (
    <html lang={language === "zh" ? "zh-CN" : "en"}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {/* Dual-engine Chinese browsers otherwise open government sites in their Internet Explorer mode. */}
        <meta name="renderer" content="webkit" />
        <Meta />
        <Links />
        <style nonce={nonce} suppressHydrationWarning>{`:root{${brandVariables(theme.colour)}}`}</style>
        <ScriptProbe />
      </head>
      <body>
        {children}
        {scripts === "sent" && !unsent && (
          <>
            <LoadingOverlay />
            <NavigationWatch />
            <ScrollRestoration nonce={nonce} />
            <FocusOnArrival />
            <MarkScripts />
            <Scripts nonce={nonce} />
          </>
        )}
      </body>
    </html>
  );
}

export default function Root(): ReactElement {
  return <Outlet />;
}

export function ErrorBoundary(): ReactElement {
  const unsent = useUnsent();
  if (import.meta.env.SSR && unsent) return <UnsentPage {...unsent} />;
  return (
    <PublicFrame>
      <ProblemPage />
    </PublicFrame>
  );
}
