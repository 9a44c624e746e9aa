import { Link, useLocation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { PostForm } from "#app/forms/post-form.tsx";
import { catalogue } from "#contract/common/wording.ts";
import { contactWords } from "./contact-words.ts";
import { useHelpAddress } from "./help-address.ts";
import { Icon } from "./icon.tsx";
import { JumpLink } from "./jump-link.tsx";
import { systemTitle, useShell } from "./shell.ts";
import { common, useT } from "./words.ts";

const messages = catalogue({
  skip: { zh: "跳到正文", en: "Skip to the content" },
  caveat: {
    zh: "系统提示仅供参考，审查结论以审查人员的确认为准。",
    en: "What the system flags is a suspicion until a reviewer confirms it.",
  },
  sampleData: { zh: "演示环境：全部为虚构的示例数据", en: "Demo: everything here is fictional sample data" },
  feedback: { zh: "意见反馈", en: "Feedback" },
  lowBandwidthOn: { zh: "开启省流模式", en: "Turn on low-bandwidth mode" },
  lowBandwidthOff: { zh: "关闭省流模式", en: "Turn off low-bandwidth mode" },
});

type FrameProps = { home: string; title?: string | null; tools?: ReactNode; children: ReactNode };

/** The header and footer of every page. `children` holds the `Main`. */
export function Frame({ home, title, tools, children }: FrameProps): ReactElement {
  const t = useT();
  const shell = useShell();
  return (
    <div className="flex min-h-screen flex-col">
      {shell.theme.isSampleData && <p className="hidden text-center print:block">{t(messages.sampleData)}</p>}
      <header className="on-brand flex min-h-14 flex-wrap items-center justify-between px-4 py-2 print:hidden">
        <JumpLink
          target="main"
          className="sr-only rounded bg-white text-brand focus:not-sr-only focus:absolute focus:px-4 focus:py-2"
        >
          {t(messages.skip)}
        </JumpLink>
        <Link to={home} className="mr-4 flex items-center text-lg font-bold tracking-wide">
          <Icon name="scales" size="h-7 w-7" className="mr-2.5" />
          {systemTitle(shell, title)}
        </Link>
        {shell.theme.isSampleData && (
          <p className="mr-auto rounded border border-white px-2 py-0.5 text-sm">{t(messages.sampleData)}</p>
        )}
        {tools}
      </header>
      {children}
      <Footer />
    </div>
  );
}

export function Main({ className = "", children }: { className?: string; children: ReactNode }): ReactElement {
  return (
    <main id="main" tabIndex={-1} className={`min-w-0 flex-1 ${className}`}>
      {children}
    </main>
  );
}

function Footer(): ReactElement {
  const t = useT();
  const { language, isLowBandwidth } = useShell();
  const { pathname, search } = useLocation();
  const helpAddress = useHelpAddress();
  const other = language === "zh" ? { tag: "en", name: "English" } : { tag: "zh", name: "中文" };
  return (
    <footer className="border-t border-slate-200 bg-white px-4 py-3 text-sm text-slate-600 print:hidden">
      <div className="cluster justify-between">
        <p className="mr-auto pr-4">{t(messages.caveat)}</p>
        <Link to={helpAddress} className="link py-0.5">
          {t(common.help)}
        </Link>
        <Link
          to={
            pathname === "/feedback"
              ? pathname + search
              : `/feedback?${new URLSearchParams({ from: pathname + search })}`
          }
          className="link py-0.5"
        >
          {t(messages.feedback)}
        </Link>
        <Link to="/contact" className="link py-0.5">
          {t(contactWords.title)}
        </Link>
        {/* A whole new page, because both switches change what the document itself is made of. */}
        <PostForm intent="preferences" action="/preferences" hidden={{ next: pathname + search }} reloadDocument>
          <button type="submit" name="lowBandwidth" value={isLowBandwidth ? "off" : "on"} className="link mr-3 py-0.5">
            {t(isLowBandwidth ? messages.lowBandwidthOff : messages.lowBandwidthOn)}
          </button>
          <button type="submit" name="language" value={other.tag} lang={other.tag} className="link py-0.5">
            {other.name}
          </button>
        </PostForm>
      </div>
    </footer>
  );
}
