// biome-ignore-all lint/suspicious/noArrayIndexKey: a reply only grows at its end, and its parts have no other identity

import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { JumpLink } from "#app/components/jump-link.tsx";
import { useT } from "#app/components/words.ts";
import type { ReplyBlock, Run } from "#contract/knowledge/chat/endpoints.ts";
import { chatWords } from "./messages.ts";
import { sourceAnchor, type TurnView } from "./view.ts";

const INDENTS = ["", "ml-6", "ml-12", "ml-16"];
const CITATION = "mx-0.5 rounded px-1.5 text-xs";

/** The model's words. They reach the page only as text, and link only to the turn's own sources. */
export function Reply({ turn }: { turn: TurnView }): ReactElement {
  return (
    <div className="space-y-2 whitespace-pre-line leading-7">
      {turn.reply.map((block, index) => (
        <Block key={index} block={block} turn={turn} />
      ))}
    </div>
  );
}

function Block({ block, turn }: { block: ReplyBlock; turn: TurnView }): ReactElement {
  const t = useT();
  const text = (runs: Run[]): ReactElement[] => runs.map((run, index) => <Text key={index} run={run} turn={turn} />);
  switch (block.type) {
    case "paragraph":
      return <p>{text(block.runs)}</p>;
    case "heading":
      return <h4 className="pt-1 font-bold">{text(block.runs)}</h4>;
    case "quote":
      return <blockquote className="border-l-4 border-slate-300 pl-3 text-slate-700">{text(block.runs)}</blockquote>;
    case "code":
      return <pre className="whitespace-pre-wrap rounded bg-slate-100 p-3">{text(block.runs)}</pre>;
    case "list":
      return (
        <ul className="space-y-1">
          {block.items.map(({ depth, marker, runs }, index) => (
            <li key={index} className={`flex ${INDENTS[depth]}`}>
              <span className="min-w-6 shrink-0 text-slate-600">{marker}</span>
              <span className="min-w-0">{text(runs)}</span>
            </li>
          ))}
        </ul>
      );
    case "table":
      return (
        <table aria-label={t(chatWords.table)} className="w-full table-fixed text-left text-sm">
          <tbody>
            {[block.head, ...block.rows].map((cells, row) => (
              <tr key={row} className={row === 0 ? "bg-slate-100" : undefined}>
                {cells.map((runs, column) => {
                  const Cell = row === 0 ? "th" : "td";
                  return (
                    <Cell key={column} className="border border-slate-300 px-2 py-1 align-top">
                      {text(runs)}
                    </Cell>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      );
  }
}

function Text({ run: { text, look, source }, turn }: { run: Run; turn: TurnView }): ReactElement | string {
  if (source !== undefined) return <Citation number={source} turn={turn} />;
  if (look === "strong") return <strong>{text}</strong>;
  if (look === "emphasis") return <em>{text}</em>;
  return look === "code" ? <code className="text-sm">{text}</code> : text;
}

function Citation({ number, turn }: { number: number; turn: TurnView }): ReactElement {
  const t = useT();
  const source = turn.answer?.sources.find((each) => each.number === number);
  if (!source) return <span className={`${CITATION} bg-fault-tint text-fault`}>{t(chatWords.unverified)}</span>;
  const name = t(chatWords.citation, source);
  const anchor = {
    "aria-label": name,
    title: name,
    className: `${CITATION} inline-block bg-brand-tint font-bold leading-5 text-brand hover:underline`,
    children: `[${number}]`,
  };
  return source.link ? (
    <Link to={source.link} {...anchor} />
  ) : (
    <JumpLink target={sourceAnchor(turn.number, number)} {...anchor} />
  );
}
