import { Link, useSearchParams } from "@remix-run/react";
import { createContext, Fragment, type ReactElement, useContext } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { JumpLink } from "#app/components/jump-link.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { riskNames } from "#contract/common/findings.ts";
import type { Block } from "#contract/common/structured-text.ts";
import { catalogue } from "#contract/common/wording.ts";
import { findingAnchor } from "#contract/review/documents/values.ts";
import { clauseAnchor, PLACE_ANCHOR } from "../findings/view.ts";
import { layOut, type Marked, type Paragraph, type Piece, type Table } from "./layout.ts";

const messages = catalogue({
  recognised: {
    zh: "部分文字由图片识别得到（左侧有虚线），可能有错字，请对照原文件。",
    en: "Text with a dashed line beside it was recognised from a picture and may hold wrong characters. Compare it with the original.",
  },
  annex: { zh: "内嵌附件：{name}", en: "Embedded annex: {name}" },
  toFinding: { zh: "问题 {number}，{state}", en: "Finding {number}, {state}" },
});

type Props = {
  start: number;
  blocks: readonly Block[];
  findings: readonly Marked[] /** The findings whose cards are on this page. */;
  listed: ReadonlySet<string>;
  title: string;
};

/** The offset that the address points to, as a link in the outline or the checklist gives it. */
const PlaceContext = createContext<number | undefined>(undefined);

const ListedContext = createContext<Props["listed"]>(new Set());

/** The document, set like one, with each finding's clause marked and numbered. */
export function DocumentText({ start, blocks, findings, listed, title }: Props): ReactElement {
  const t = useT();
  const at = useSearchParams()[0].get("at");
  return (
    <PlaceContext.Provider value={at ? Number(at) : undefined}>
      {blocks.some(({ ocr }) => ocr) && (
        <Callout tone="note" className="mb-4 text-sm">
          {t(messages.recognised)}
        </Callout>
      )}
      <ListedContext.Provider value={listed}>
        <div lang="zh-CN" className="document">
          {layOut(blocks, start, findings).map((item) => (
            <Fragment key={item.start}>
              {item.opensAnnex && <p className="document-annex">{t(messages.annex, { name: item.opensAnnex })}</p>}
              {"rows" in item ? <TextTable table={item} /> : <TextParagraph paragraph={item} title={title} />}
            </Fragment>
          ))}
        </div>
      </ListedContext.Provider>
    </PlaceContext.Provider>
  );
}

function TextParagraph({
  paragraph: { block, pieces, start },
  title = "",
}: {
  paragraph: Paragraph;
  title?: string;
}): ReactElement {
  const { text, heading, ocr } = block;
  // A long title is often set on several lines.
  const isTitle = start < 500 && text.length > 5 && title.includes(text);
  const isHeading =
    heading || (text.length < 40 && /^第.{1,5}[章节编]|^[一二三四五六七八九十]+、[^。；，：]*$/.test(text));
  const look = [isTitle ? "document-title" : isHeading && "document-heading", ocr && "document-recognised"]
    .filter(Boolean)
    .join(" ");
  const at = useContext(PlaceContext);
  const isPlace = at !== undefined && start <= at && at <= start + text.length;
  return (
    <p className={look || undefined} {...(isPlace && { id: PLACE_ANCHOR, tabIndex: -1 })}>
      {pieces.map((piece) => (
        <TextPiece key={piece.start} piece={piece} />
      ))}
    </p>
  );
}

const MARKS = {
  high: "border-high bg-high-tint",
  medium: "border-medium bg-medium-tint",
  low: "border-low bg-low-tint",
  rejected: "border-dotted border-slate-500 bg-transparent",
};

function TextPiece({ piece: { text, mark, opens } }: { piece: Piece }): ReactElement {
  if (!mark) return <>{text}</>;
  return (
    <>
      {opens.map((finding) => (
        <FindingNumber key={finding.id} finding={finding} />
      ))}
      <mark className={`border-b-2 py-0.5 text-inherit ${MARKS[mark.mark]}`}>{text}</mark>
    </>
  );
}

/** A finding that is not on this page may be hidden by the filter, so the way to it drops that. */
function FindingNumber({ finding: { id, number, mark } }: { finding: Marked }): ReactElement {
  const t = useT();
  const address = useAddress();
  const isHidden = !useContext(ListedContext).has(id);
  const state = t(mark === "rejected" ? decisionNames.rejected : riskNames[mark]);
  const link = {
    id: clauseAnchor(id),
    "aria-label": t(messages.toFinding, { number, state }),
    className: "document-number",
    children: number,
  };
  return isHidden ? (
    <Link to={address({ show: undefined, finding: id }, findingAnchor(id))} {...link} />
  ) : (
    <JumpLink target={findingAnchor(id)} {...link} />
  );
}

function TextTable({ table }: { table: Table }): ReactElement {
  return (
    <table>
      <tbody>
        {table.rows.map(({ row, cells }) => (
          <tr key={row}>
            {cells.map(({ column, width, paragraphs }) => (
              <td key={column} colSpan={width > 1 ? width : undefined}>
                {paragraphs.map((paragraph) => (
                  <TextParagraph key={paragraph.start} paragraph={paragraph} />
                ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
