/** A title inside a title takes single marks: 《关于〈某办法〉的通知》. Marks that lack their pair are left alone. */
export function nestTitleMarks(text: string): string {
  if (!/《[^》]*《/.test(text)) return text;
  const signs = [...text];
  const open: number[] = [];
  const pairs: [from: number, to: number][] = [];
  for (const [at, sign] of signs.entries()) {
    if (sign === "《") open.push(at);
    const from = sign === "》" ? open.pop() : undefined;
    if (from !== undefined) pairs.push([from, at]);
  }
  let outerFrom = signs.length;
  for (const [from, to] of pairs.reverse()) {
    if (from < outerFrom) outerFrom = from;
    else [signs[from], signs[to]] = ["〈", "〉"];
  }
  return signs.join("");
}

/** A title in its marks, whether or not it came with them. */
export function inTitleMarks(title: string): string {
  const nested = nestTitleMarks(title);
  return /^《[^《》]*》$/.test(nested) ? nested : nestTitleMarks(`《${title}》`);
}
