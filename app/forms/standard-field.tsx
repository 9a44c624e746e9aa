import type { ReactElement } from "react";
import { common, useSay } from "#app/components/words.ts";
import type { CitedStandard } from "#contract/endpoints/documents.ts";
import { CATEGORIES, categoryNames } from "#contract/values/review.ts";
import { Select } from "./field.tsx";

type Props = { label: string; hint?: string; standards: readonly CitedStandard[]; defaultValue?: string };

/** The field `standard`, with its choices grouped by category. */
export function StandardField({ standards, ...field }: Props): ReactElement {
  const say = useSay();
  const groups = CATEGORIES.map((category) => ({
    label: say(categoryNames[category]),
    options: standards
      .filter((standard) => standard.category === category)
      .map(({ id, citation, summary }) => ({ value: id, label: `${summary} ${citation}` })),
  })).filter(({ options }) => options.length > 0);
  return <Select name="standard" {...field} options={[{ value: "", label: say(common.choose) }, ...groups]} />;
}
