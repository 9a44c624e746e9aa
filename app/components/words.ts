import type { MetaFunction } from "@remix-run/node";
import { catalogue, type Language, type ParamsOf, type Wording, word } from "#contract/common/wording.ts";
import { isShell, shellOrLast, systemTitle, useShell } from "./shell.ts";

/** Words a catalogue's entry in the user's language: `say(messages.count, { total })`. */
export type Translate = <W extends Wording>(wording: W, ...params: ParamsOf<W>) => string;

export function translatorFor(language: Language): Translate {
  return (wording, ...[params]) => word(wording, language, params);
}

export function useT(): Translate {
  return translatorFor(useShell().language);
}

/** For code in the browser that runs outside React. */
export function sayOnPage(wording: Wording): string {
  return wording[document.documentElement.lang === "en" ? "en" : "zh"];
}

/** Words that many screens use. A screen's own are in the messages.ts beside its route. */
export const common = catalogue({
  save: { zh: "保存", en: "Save" },
  cancel: { zh: "取消", en: "Cancel" },
  close: { zh: "关闭", en: "Close" },
  all: { zh: "全部", en: "All" },
  choose: { zh: "请选择", en: "Choose…" },
  actions: { zh: "操作", en: "Actions" },
  overwrite: { zh: "以我填写的内容为准", en: "Save mine over theirs" },
  help: { zh: "使用帮助", en: "Help" },
  reload: { zh: "重新加载", en: "Reload" },
});

/** A route's `meta`: the screen's name, and then the system's. */
export function titled(screen?: Wording): MetaFunction {
  return ({ matches }) => {
    const loaded = matches.map(({ data }) => data);
    const shell = shellOrLast(loaded.find(isShell));
    const system = systemTitle(shell, loaded.find(hasSystemName)?.systemName);
    return [{ title: screen ? `${screen[shell.language]} - ${system}` : system }];
  };
}

function hasSystemName(data: unknown): data is { systemName: string | null } {
  return typeof data === "object" && data !== null && "systemName" in data;
}
