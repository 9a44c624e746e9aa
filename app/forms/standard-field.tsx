import type { ReactElement } from "react";
import { common, useT } from "#app/components/words.ts";
import { CATEGORIES, categoryNames } from "#contract/common/findings.ts";
import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import { Select } from "./field.tsx";

type Props = {
  label: string;
  hint?: string;
  standards: readonly CitedStandard[];
  defaultValue?: string;
  autoFocus?: boolean;
};

/** The field `standard`, with its choices grouped by category. */
export function StandardField({ standards, ...field }: Props): ReactElement {
  const t = useT();
  const groups = CATEGORIES.map((category) => ({
    label: t(categoryNames[category]),
    options: standards
      .filter((standard) => standard.category === category)
      .map(({ id, citation, summary }) => ({ value: id, label: `${summary} ${citation}` })),
  })).filter(({ options }) => options.length > 0);
  return <Select name="standard" {...field} options={[{ value: "", label: t(common.choose) }, ...groups]} />;
}
