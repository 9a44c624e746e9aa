import { useShell } from "#app/components/shell.ts";
import type { Wording } from "#contract/common/wording.ts";
import type { Option } from "./field.tsx";

/** Turns an enumeration and its names into a field's options: `optionsOf(RISKS, riskNames)`. */
export function useOptions(): <Value extends string | number>(
  values: readonly Value[],
  names: Record<Value, Wording>,
) => Option[] {
  const { language } = useShell();
  return (values, names) => values.map((value) => ({ value: String(value), label: names[value][language] }));
}
