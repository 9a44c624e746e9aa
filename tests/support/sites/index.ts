import { catalogue, oldTable, scripted } from "./dynamic-layouts.ts";
import { makeNotice, type Notice, type NoticeOptions } from "./notices.ts";
import { CLUTTER, divPage, entryPath, type Layout, SIDE_PAGES } from "./parts.ts";
import { type Resource, serve } from "./server.ts";
import { forbidden, framed, hanweb, modern, trs } from "./static-layouts.ts";

const ALL = { trs, hanweb, oldTable, catalogue, modern, framed, scripted, forbidden };
export type LayoutName = keyof typeof ALL;

/** The layouts that a collector should follow. It cannot follow "scripted" or "forbidden". */
export const LAYOUTS: LayoutName[] = ["trs", "hanweb", "oldTable", "catalogue", "modern", "framed"];

const FILE_TYPES = {
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  pdf: "application/pdf",
  txt: "text/plain",
};

/** Everything that the site serves, by path and query. */
function publish(layout: Layout, unit: string, notices: Notice[]) {
  const resources = new Map<string, Resource>();
  // The old site names its encoding only inside the page.
  const html = layout.charset === "gbk" ? "text/html" : "text/html; charset=utf-8";
  const put = (path: string, body: string, type = html) => resources.set(path, { type, body });

  if (layout.robots) put("/robots.txt", layout.robots, "text/plain");
  for (const [path, title] of Object.entries(SIDE_PAGES)) {
    put(path, divPage(unit, title, `<h2>${title}</h2>`).replace("utf-8", layout.charset));
  }
  for (const [path, body] of Object.entries(layout.otherPages?.(unit) ?? {})) put(path, body);

  const pages = Math.max(1, Math.ceil(notices.length / layout.perPage));
  for (let page = 1; page <= pages; page++) {
    const shown = notices.slice((page - 1) * layout.perPage, page * layout.perPage);
    put(
      layout.listPath(page),
      layout.list({ unit, notices: shown, page, pages, total: notices.length }),
      layout.listType,
    );
  }
  // A folder's first page answers under both of its addresses.
  const first = layout.listPath(1);
  if (first.endsWith("/")) resources.set(`${first}index.html`, resources.get(first));

  for (const notice of notices) {
    if (!notice.fileOnly) put(layout.articlePath(notice), layout.article(notice, unit));
    for (const [at, { name, format, bytes: body }] of notice.attachments.entries()) {
      const path = layout.filePath(notice, at);
      const download = {
        type: "application/octet-stream",
        disposition: `attachment; filename=${encodeURIComponent(name)}`,
      };
      resources.set(path, { body, ...(path.includes("?") ? download : { type: FILE_TYPES[format] }) });
    }
  }
  return resources;
}

/**
 * Starts a fictional county's website on a free local port. Give each site its own `unit`, so that no two notices are
 * alike. Each answer waits `delay` milliseconds, so that requests which overlap show in the log.
 */
export async function startSite(name: LayoutName, { unit = "青岚县", notices: count = 20, delay = 1 } = {}) {
  const layout = ALL[name];
  let lastId = count;
  let notices = Array.from({ length: count }, (_, at) => count - at).map((id) => ({
    ...makeNotice(unit, id),
    repealed: id % 11 === 0,
  }));
  let resources: Map<string, Resource> | undefined;
  const { origin, requests, close } = await serve(layout, () => (resources ??= publish(layout, unit, notices)), delay);

  const truthOf = (notice: Notice) => ({
    ...notice,
    url: origin + entryPath(layout, notice),
    violates: notice.violation !== null,
    attachments: notice.attachments.map((file, at) => ({ ...file, url: origin + layout.filePath(notice, at) })),
    /** Words of its page that must not be in its text. */
    clutter: CLUTTER,
  });

  function find(id: number) {
    const notice = notices.find((candidate) => candidate.id === id);
    if (!notice) throw new Error(`The site has no notice ${id}.`);
    return notice;
  }

  function published(notice: Notice) {
    resources = undefined;
    return truthOf(notice);
  }

  return {
    unit,
    origin,
    /** The column's address, which a supervisor would register. */
    url: origin + (layout.column ?? layout.listPath(1)),
    obstacle: layout.obstacle,
    validator: layout.validator,
    /** The ground truth as it stands now, newest first. */
    get notices() {
      return notices.map(truthOf);
    },
    /** Puts a new notice at the top of the list, which moves every other down. */
    add(options: NoticeOptions = {}) {
      notices.unshift(makeNotice(unit, ++lastId, options));
      return published(notices[0]);
    },
    /** Adds a paragraph to a notice's page, which becomes its `sentence`. The list does not show the change. */
    change(id: number, sentence = `${unit}第${id}号文件现补充第${find(id).paragraphs.length}项说明。`) {
      const notice = find(id);
      if (notice.fileOnly) throw new Error(`Notice ${id} is a file, and has no page to change.`);
      return published(Object.assign(notice, { sentence, paragraphs: [...notice.paragraphs, sentence] }));
    },
    repeal: (id: number) => published(Object.assign(find(id), { repealed: true })),
    /** Takes a notice off the list. Its page and its files are then not found. */
    remove(id: number) {
      const notice = find(id);
      notices = notices.filter((other) => other !== notice);
      return published(notice);
    },
    requests,
    close,
  };
}
