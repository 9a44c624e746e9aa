import { box } from "../word/symbols.ts";
import { elementsIn, type HtmlElement, textIn } from "./html-tree.ts";

const NO_VALUE = /^(hidden|password|submit|reset|button|image|file|search|color|range)$/;

/** Libraries of controls show a choice by a class on a wrapper, and a saved page keeps only that. */
export function looksChosen({ attributes }: HtmlElement): boolean {
  return attributes["aria-checked"] === "true" || /(^|[\s_-])(checked|radioed)(\s|$)/.test(attributes.class ?? "");
}

/** What a form's control shows, or nothing for any other element. */
export function controlText(element: HtmlElement, isInChosen = false): string | undefined {
  const { name, attributes } = element;
  if (name === "select") {
    const options = elementsIn(element).filter((each) => each.name === "option");
    const chosen = options.filter((option) => "selected" in option.attributes);
    const shown = "multiple" in attributes ? chosen : [chosen.at(-1) ?? options[0]];
    return shown.map((option) => (option ? (option.attributes.label ?? textIn(option)).trim() : "")).join("、");
  }
  if (name !== "input") return undefined;
  const type = attributes.type?.toLowerCase() ?? "text";
  if (type === "checkbox" || type === "radio")
    return box("checked" in attributes || isInChosen || looksChosen(element));
  return NO_VALUE.test(type) || /^请(输入|选择)/.test(attributes.value ?? "") ? "" : (attributes.value ?? "");
}
