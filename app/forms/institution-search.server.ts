/** The server's half of `InstitutionField`. */
import type { RequestContext } from "#app/request/context.server.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { InstitutionChoices } from "./institution-field.tsx";
import type { FormValues } from "./rejection.ts";

/** Those with a `depth` come in the order of their tree. */
export type Institutions = readonly { id: string; name: string; depth?: number }[];

const MOST_LISTED = 100;
const BATCH = 30;

const messages = catalogue({
  label: { zh: "按名称查找单位", en: "Find an institution by name" },
  find: { zh: "查找", en: "Find" },
  more: { zh: "下一批", en: "Next matches" },
  many: {
    zh: "共 {total} 个单位。输入名称的一部分，查找后在列表中选择。",
    en: "There are {total}. Find one by part of its name, then choose it in the list.",
  },
  found: {
    zh: "找到 {total} 个，已列出第 {first} 至 {last} 个，请在列表中选择。",
    en: "Found {total}. Choose in the list, which now has matches {first} to {last}.",
  },
  none: { zh: "没有找到这样的单位，请换一个词。", en: "No institution has such a name. Try another word." },
  beneath: { zh: "{name}（{parent}）", en: "{name} ({parent})" },
});

/** For a loader. An institution that the address names, or that is `chosen`, is always among the options. */
export function institutionChoices(context: RequestContext, all: Institutions, chosen?: string): InstitutionChoices {
  return narrow(context, all, Object.fromEntries(context.url.searchParams), chosen);
}

/** Words that were typed but never looked up count too, or the form would be carried out for the wrong institution. */
export function asksForSearch({ _find, institutionSearch, institutionSearched }: FormValues): boolean {
  return _find !== undefined || Boolean(institutionSearch && institutionSearch !== institutionSearched);
}

/** A posted form's values, with what its search found. */
export function withMatches(context: RequestContext, all: Institutions, values: FormValues): FormValues {
  const { options, search } = narrow(context, all, values);
  return {
    ...values,
    institutionShown: options.map(({ value, label }) => `${value} ${label}`),
    institutionNote: search?.note ?? "",
    institutionNext: search?.next ?? "",
  };
}

function narrow({ t }: RequestContext, all: Institutions, values: FormValues, chosen?: string): InstitutionChoices {
  // An option takes no styles, so full-width spaces show the tree.
  if (all.length <= MOST_LISTED)
    return { options: all.map(({ id, name, depth = 0 }) => ({ value: id, label: "\u3000".repeat(depth) + name })) };

  // Every county has a bureau of the same name, so the one above tells them apart, and can be searched for as well.
  const ancestors: string[] = [];
  const options = all.map(({ id, name, depth = 0 }) => {
    ancestors[depth] = name;
    const parent = ancestors[depth - 1];
    return { value: id, label: parent ? t(messages.beneath, { name, parent }) : name };
  });
  const typed = folded(String(values.institutionSearch ?? "")).trim();
  const words = [...new Set(typed.split(/\s+/))];
  const matches = options.filter(({ label }) => {
    const text = folded(label);
    return words.every((word) => text.includes(word));
  });
  const asked = Number(values._find);
  const from = Number.isInteger(asked) && asked > 0 && asked < matches.length ? asked : 0;
  const batch = matches.slice(from, from + BATCH);
  const [total, last] = [matches.length, from + batch.length];
  const kept = new Set([chosen, ...Object.values(values).flat()]);
  const found = total > 0 ? messages.found : messages.none;
  return {
    options: [...options.filter((option) => kept.has(option.value) && !batch.includes(option)), ...batch],
    search: {
      label: t(messages.label),
      find: t(messages.find),
      more: t(messages.more),
      note: t(typed || from ? found : messages.many, { total, first: from + 1, last }),
      next: last < total ? String(last) : "",
    },
  };
}

function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}
