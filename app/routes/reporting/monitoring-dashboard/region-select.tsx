import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { Select } from "#app/forms/field.tsx";
import type { Overview } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import { regionName, regionWords } from "./names.ts";

type Props = Pick<Overview, "choices"> & { errors: Record<string, string>; everywhere: string };

/** The filter `region`, which the dashboard and the statistics share. */
export function RegionSelect({ choices, errors, everywhere }: Props): ReactElement | null {
  const t = useT();
  if (choices.length === 0 && !errors.region) return null;
  const options = choices.map((choice) => ({
    value: choice.value,
    label: "\u3000".repeat(choice.depth) + regionName(t, choice),
  }));
  return (
    <Select
      name="region"
      label={t(regionWords.region)}
      className="w-48"
      options={[{ value: "", label: everywhere }, ...options]}
    />
  );
}
