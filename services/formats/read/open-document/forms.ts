import { children, descendants, type Element } from "../containers/xml.ts";
import { box } from "../word/symbols.ts";

/** What a form's control shows. */
export function controlText(control: Element): string {
  const { name, attributes } = control;
  const { label = "", "current-state": state, "current-selected": selected } = attributes;
  if (name === "checkbox") return box((state ?? attributes.state) === "checked") + label;
  if (name === "radio") return box((selected ?? attributes.selected) === "true") + label;
  if (name === "listbox") {
    const marked = (key: string): Element[] =>
      children(control, "option").filter((each) => each.attributes[key] === "true");
    const chosen = marked("current-selected").length > 0 ? marked("current-selected") : marked("selected");
    return chosen.map((option) => option.attributes.label ?? "").join("、");
  }
  return name === "hidden" || name === "password" ? "" : (attributes["current-value"] ?? attributes.value ?? label);
}

/** What is chosen in a check box or a drop-down that came from Word. */
export function fieldmarkText(mark: Element): string {
  const parameters = descendants(mark, "param").map(({ attributes }) => attributes);
  const values = (wanted: string): string[] =>
    parameters.flatMap(({ name, value = "" }) => (name === wanted ? [value] : []));
  if (mark.attributes.type?.endsWith("FORMCHECKBOX")) return box(values("Checkbox_Checked")[0] === "true");
  return values("Dropdown_ListEntry")[Number(values("Dropdown_Selected")[0] ?? 0)] ?? "";
}

export function controlsById(body: Element): Map<string | undefined, Element> {
  const inForm = (form: Element): Element[] =>
    form.children.flatMap((each) => (each.name === "form" ? inForm(each) : [each]));
  return new Map(
    descendants(body, "forms")
      .flatMap(inForm)
      .map((control) => [control.attributes.id, control]),
  );
}
