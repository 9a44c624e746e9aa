import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";

const messages = catalogue({
  earlier: { zh: "{current}年的数据还不多，现显示{year}年。", en: "{current} has little data yet, so this is {year}." },
  current: { zh: "查看{current}年", en: "Show {current}" },
});

/** Says so when a screen has opened on an earlier year by itself. `years` begin with the current one. */
export function OpeningNote({ year, years }: { year?: number; years: readonly number[] }): ReactElement | null {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const [current] = years;
  if (!year || !current || year >= current || search.get("year") === String(year)) return null;
  return (
    <p className="mb-4 w-full text-sm text-slate-700">
      {t(messages.earlier, { current: String(current), year: String(year) })}{" "}
      <Link to={address({ year: current })} className="link print:hidden">
        {t(messages.current, { current: String(current) })}
      </Link>
    </p>
  );
}
