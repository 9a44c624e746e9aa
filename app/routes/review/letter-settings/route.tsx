import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { Page } from "#app/components/page.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { settingsWords } from "#app/routes/common/site-settings/settings-page.tsx";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { SIGN_OFF_STEPS, stepNames } from "#contract/review/letters/sign-off.ts";
import type { LetterSettings } from "#contract/review/letters/sign-off-endpoints.ts";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(settingsWords.letters);

const settingsForm = api.signOff.saveSettings.input.extend({ overwrite: ticked, hasPath: ticked });

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<LetterSettings>> {
  const context = await guard(args);
  const { query } = queryOf(context, api.signOff.settings.input);
  return json(await context.services.call(api.signOff.settings, query));
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    save: intent(settingsForm, async (settings) => {
      await context.services.call(api.signOff.saveSettings, settings);
      return redirectWithMessage(context, addressWith(context.url, {}), context.t(settingsWords.saved));
    }),
  });
}

export default function LetterSettingsPage(): ReactElement {
  const t = useT();
  const settings = useLoaderData<LetterSettings>();
  const { institutionId, institution, version, hasPath, members } = settings;
  const people = members.map(({ id, name }) => ({ value: id, label: name }));
  const field = (name: "letterhead" | "opening" | "closing" | "contact" | "copyTo") =>
    ({ name, label: t(messages[name]), defaultValue: settings[name], isOptional: true }) as const;
  return (
    <Page
      title={t(settingsWords.letters)}
      lead={institution}
      back={{ to: "/setSystem", label: t(settingsWords.title) }}
    >
      <PostForm key={institutionId} intent="save" hidden={{ institutionId }} className="card max-w-4xl space-y-4 p-5">
        <SeenVersion version={version} />
        <Choices
          name="hasPath"
          label={t(messages.path)}
          hint={t(messages.pathHint)}
          options={[
            { value: "false", label: t(messages.alone) },
            { value: "true", label: t(messages.threeSteps) },
          ]}
          defaultValue={String(hasPath)}
        />
        <div className="space-y-3 border-l-2 border-slate-300 pl-4">
          <p className="text-sm text-slate-600">{t(messages.named)}</p>
          {SIGN_OFF_STEPS.map((step) => (
            <Choices
              key={step}
              name={step}
              label={t(stepNames[step])}
              options={people}
              defaultValue={settings[step]}
              isMultiple
            />
          ))}
        </div>
        <div className="border-t border-slate-200 pt-4">
          <h2 className="text-lg font-bold">{t(messages.wording)}</h2>
          <p className="text-sm text-slate-600">{t(messages.wordingLead)}</p>
        </div>
        <TextField {...field("letterhead")} hint={t(messages.letterheadHint)} />
        <TextField {...field("opening")} hint={t(messages.openingHint)} />
        <TextArea {...field("closing")} rows={2} />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField {...field("contact")} />
          <TextField {...field("copyTo")} />
        </div>
        <button type="submit" className="button button-primary">
          {t(common.save)}
        </button>
      </PostForm>
    </Page>
  );
}
