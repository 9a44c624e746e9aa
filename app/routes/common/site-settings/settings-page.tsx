import { useLocation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Page } from "#app/components/page.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";

export const settingsWords = catalogue({
  title: { zh: "系统设置", en: "Settings" },
  general: { zh: "常规", en: "General" },
  themes: { zh: "主题", en: "Themes" },
  regions: { zh: "地区", en: "Regions" },
  dictionaries: { zh: "字典与客服", en: "Dictionaries and contact" },
  news: { zh: "工作动态", en: "News" },
  holidays: { zh: "节假日", en: "Holidays" },
  letters: { zh: "建议函设置", en: "Letter settings" },
  limits: { zh: "招标采购的本地限额", en: "Local limits for tenders" },
  saved: { zh: "设置已保存。", en: "The settings were saved." },
  removed: { zh: "已删除。", en: "It was removed." },
  edit: { zh: "修改", en: "Edit" },
  remove: { zh: "删除", en: "Remove" },
});

const ROOT_TABS = ["themes", "regions", "dictionaries", "news", "holidays"] as const;

/** Around each settings screen. All but the first are the root administrator's. */
export function SettingsPage({ isRoot = true, children }: { isRoot?: boolean; children: ReactNode }): ReactElement {
  const t = useT();
  const { pathname } = useLocation();
  const tabs = [
    { to: "/setSystem", name: settingsWords.general },
    ...ROOT_TABS.map((tab) => ({ to: `/setSystem/${tab}`, name: settingsWords[tab] })),
  ];
  return (
    <Page title={t(settingsWords.title)}>
      {isRoot && (
        <Tabs
          label={t(settingsWords.title)}
          tabs={tabs.map(({ to, name }) => ({ to, label: t(name), isCurrent: to === pathname }))}
        />
      )}
      <div className="max-w-4xl">{children}</div>
    </Page>
  );
}
