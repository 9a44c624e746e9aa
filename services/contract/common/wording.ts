/** How every text that a user reads is declared: both languages side by side, with `{name}` for a parameter. */

export const LANGUAGES = ["zh", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Wording = Readonly<Record<Language, string>>;
export type Catalogue = Readonly<Record<string, Wording>>;
export type Params = Readonly<Record<string, string | number>>;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;

/** The arguments that a wording needs after its key: none, or a value for each of its placeholders. */
export type ParamsOf<W extends Wording> = [Placeholders<W[Language]>] extends [never]
  ? []
  : [params: Readonly<Record<Placeholders<W[Language]>, string | number>>];

/** Keeps the literal texts in the type, so that a missing translation or parameter is a type error. */
export function catalogue<const C extends Catalogue>(wordings: C): C {
  return wordings;
}

export function word(wording: Wording, language: Language, params?: Params): string {
  if (!params) return wording[language];
  return wording[language].replace(/\{(\w+)\}/g, (placeholder, name: string) => String(params[name] ?? placeholder));
}

/** The first of our languages that an Accept-Language header asks for, else Chinese. */
export function preferredLanguage(header: string | null): Language {
  const wishes = (header ?? "")
    .toLowerCase()
    .split(",")
    .map((wish) => ({ tag: wish.trim().split(/[-;]/)[0], weight: Number(/q=([\d.]+)/.exec(wish)?.[1] ?? 1) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return wishes.flatMap(({ tag }) => LANGUAGES.filter((language) => language === tag))[0] ?? "zh";
}
