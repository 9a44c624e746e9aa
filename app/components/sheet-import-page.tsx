import { Link } from "@remix-run/react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { PostForm } from "#app/forms/post-form.tsx";
import { SheetField, type SheetLabel } from "#app/forms/sheet-field.tsx";
import { catalogue } from "#contract/common/wording.ts";
import { useAddress } from "./address.ts";
import { Announcement } from "./announcement.tsx";
import { Icon } from "./icon.tsx";
import { Page } from "./page.tsx";
import { useT } from "./words.ts";

const messages = catalogue({
  template: { zh: "下载模板", en: "Download the template" },
  preview: { zh: "上传并预览", en: "Upload and preview" },
  another: { zh: "换一个表格", en: "Choose another sheet" },
});

type Props = Pick<ComponentProps<typeof Page>, "title" | "lead" | "back"> & {
  template: { href: string; download: string };
  sheet: SheetLabel;
  /** Why the sheet that the address names in `fileId` could not be read. */
  problem: string | undefined;
  /** What was read from that sheet. It takes the form's place. */
  preview: ReactElement | undefined;
  /** Further fields of the form, whose intent is `upload`. */
  children?: ReactNode;
};

/** An import in two steps: the user uploads a sheet, and then confirms what was read from it. */
export function SheetImportPage({ template, sheet, problem, preview, children, ...page }: Props): ReactElement {
  const t = useT();
  const address = useAddress();
  const actions = preview ? (
    <Link to={address({ fileId: undefined })} className="button">
      {t(messages.another)}
    </Link>
  ) : (
    <a {...template} className="button">
      <Icon name="download" />
      {t(messages.template)}
    </a>
  );
  return (
    <Page {...page} actions={actions}>
      {problem && (
        <Announcement tone="fault" occasion={address({})} className="mb-4">
          {problem}
        </Announcement>
      )}
      {preview ?? (
        <PostForm intent="upload" isMultipart validatesInBrowser className="card max-w-3xl space-y-4 p-5">
          <SheetField {...sheet} />
          {children}
          <button type="submit" className="button button-primary">
            {t(messages.preview)}
          </button>
        </PostForm>
      )}
    </Page>
  );
}
