import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { Page } from "#app/components/page.tsx";
import { reportKindNames } from "#app/components/report-names.ts";
import { common, titled, useT } from "#app/components/words.ts";
import { Checkbox, Choices } from "#app/forms/choices.tsx";
import { Select } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { MOST_DAYS_AHEAD, type ReminderSettings } from "#contract/common/messages/values.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { CYCLES, type Cycle } from "#contract/reporting/reports/values.ts";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const settingsForm = z.object({
  cycles: z.array(z.enum(CYCLES)).default([]),
  illFilePush: ticked,
  daysAhead: api.pushes.setReminders.input.shape.daysAhead,
  repeatsWeekly: ticked,
});

type Data = ReminderSettings & { cycles: Cycle[]; illFilePush: boolean; mayReport: boolean };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const { services, profile } = await guard(args);
  const { autoPushReport, ...reminders } = await services.call(api.pushes.reminders, {});
  const cycles = CYCLES.filter((_, digit) => autoPushReport[digit] === "1");
  return json({ ...reminders, cycles, illFilePush: profile.illFilePush, mayReport: profile.menu.includes("/reports") });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    save: intent(settingsForm, async ({ cycles, illFilePush, ...reminders }) => {
      const autoPushReport = CYCLES.map((cycle) => Number(cycles.includes(cycle))).join("");
      await context.services.call(api.pushes.setReminders, { ...reminders, autoPushReport });
      await context.services.call(api.pushes.setFlagMessages, { illFilePush });
      return redirectWithMessage(context, "/setPushCycle", context.t(messages.saved));
    }),
  });
}

export default function SetPushCycle(): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const { cycles, illFilePush, daysAhead, repeatsWeekly, mayReport } = useLoaderData<typeof loader>();
  const leads = Array.from({ length: MOST_DAYS_AHEAD + 1 }, (_, days) => ({
    value: String(days),
    label: days === 0 ? t(messages.never) : t(messages.days, { days }),
  }));
  return (
    <Page title={t(messages.title)} lead={t(messages.lead)}>
      <PostForm intent="save" className="card max-w-3xl space-y-6 p-5">
        {mayReport && (
          <Choices
            name="cycles"
            label={t(messages.cycles)}
            hint={t(messages.cyclesHint)}
            options={optionsOf(CYCLES, reportKindNames)}
            defaultValue={cycles}
            isMultiple
          />
        )}
        <Checkbox
          name="illFilePush"
          label={t(messages.flags)}
          hint={t(messages.flagsHint)}
          defaultChecked={illFilePush}
        />
        <Select
          name="daysAhead"
          label={t(messages.daysAhead)}
          options={leads}
          defaultValue={String(daysAhead)}
          className="max-w-xs"
        />
        <Checkbox
          name="repeatsWeekly"
          label={t(messages.repeats)}
          hint={t(messages.repeatsHint)}
          defaultChecked={repeatsWeekly}
        />
        <button type="submit" className="button button-primary">
          {t(common.save)}
        </button>
      </PostForm>
    </Page>
  );
}
