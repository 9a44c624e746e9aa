import type { ReactElement } from "react";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import { TextArea, TextField } from "./field.tsx";
import type { Unsent } from "./rejection.ts";
import { SignInAgain } from "./sign-in-again.tsx";

const messages = catalogue({
  title: { zh: "内容尚未提交", en: "This has not been sent yet" },
  kept: {
    zh: "本页保留了您填写和选择的内容（密码除外）。重新提交前请勿关闭。",
    en: "This page holds what you typed and chose, except passwords. Keep it open until you have sent it.",
  },
  typed: { zh: "您填写的文字（{number}）", en: "Your text ({number})" },
  chooseAgain: { zh: "请重新选择文件：{names}", en: "Choose the files again: {names}" },
  send: { zh: "重新提交", en: "Send again" },
});

/** Ids, codes and figures mean nothing without their labels, so they travel unseen. */
const isProse = (value: string | string[]): value is string => typeof value === "string" && /[^!-~]/.test(value);

/** Without scripts, the form's own page is gone and cannot be made without a login. This one stands in for it. */
export function UnsentPage({ rejection, formFields }: Unsent): ReactElement {
  const t = useT();
  const { files } = rejection;
  const fields = Object.entries({ ...rejection.values, ...formFields });
  const shown = fields.flatMap(([name, value]) => (isProse(value) ? [{ name, value }] : []));
  const unseen = fields.flatMap(([name, value]) => {
    if (isProse(value)) return [];
    return typeof value === "string" ? [{ name, value }] : value.map((each) => ({ name: `${name}[]`, value: each }));
  });
  return (
    <PublicFrame tools={null}>
      {/* With no action, it posts to the same address as the first time. */}
      <form method="post" encType="multipart/form-data" className="card mx-4 my-6 max-w-2xl space-y-4 p-6 md:mx-auto">
        <h1 className="text-xl font-bold">{t(messages.title)}</h1>
        <SignInAgain occasion={rejection} />
        <p>{t(messages.kept)}</p>
        {shown.map(({ name, value }, index) => (
          <TextArea
            key={name}
            name={name}
            label={t(messages.typed, { number: index + 1 })}
            defaultValue={value}
            rows={value.length > 80 ? 6 : 2}
            readOnly
          />
        ))}
        {[...new Set(files.map(({ field }) => field))].map((field) => {
          const names = files.filter((file) => file.field === field).map(({ name }) => name);
          const label = t(messages.chooseAgain, { names: names.join(", ") });
          return <TextField key={field} type="file" name={field} label={label} multiple={names.length > 1} required />;
        })}
        <button type="submit" className="button button-primary">
          {t(messages.send)}
        </button>
        {unseen.map(({ name, value }) => (
          <input key={`${name} ${value}`} type="hidden" hidden name={name} value={value} />
        ))}
      </form>
    </PublicFrame>
  );
}
