import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { IndexPeriodFields } from "#app/components/fairness-index/index-filters.tsx";
import { indexWords } from "#app/components/fairness-index/words.ts";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import type { IndexPeriod } from "#contract/reporting/fairness-index/values.ts";
import { messages } from "./messages.ts";

export type Making = { region: string; period: IndexPeriod; years: number[] };

export function MakeDialog({ region, period, years }: Making): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  return (
    <Dialog title={t(messages.make)} closeTo={closeTo}>
      <PostForm intent="make" className="space-y-3">
        <RegionField name="region" label={t(indexWords.region)} defaultValue={region} autoFocus />
        <div className="grid grid-cols-2 gap-4">
          <IndexPeriodFields years={years} period={period} />
        </div>
        <DialogActions action={t(messages.makeNow)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
