import type { ReactElement, ReactNode } from "react";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";

const messages = catalogue({ table: { zh: "{caption}：数据表", en: "{caption}: table" } });

/** A table of numbers that has no chart. On a narrow screen it scrolls sideways, by keyboard too. */
export function FigureScroller({ caption, children }: { caption: string; children: ReactNode }): ReactElement {
  const t = useT();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <section aria-label={t(messages.table, { caption })} tabIndex={0} className="scroller">
      <table className="figure-table">
        <caption className="sr-only">{caption}</caption>
        {children}
      </table>
    </section>
  );
}
