import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { daysBetween } from "#contract/common/calendar.ts";
import type { Holding, Todo } from "#contract/identity/todos/endpoints.ts";
import { todoKindNames } from "#contract/identity/todos/values.ts";
import { messages } from "./messages.ts";

export function TodoTable({ todos, today }: { todos: readonly Todo[]; today: string }): ReactElement {
  const t = useT();
  const columns: Column<Todo>[] = [
    {
      heading: t(messages.item),
      className: "sm:min-w-56",
      cell: ({ kind, title, link, documents }) => (
        <Link to={link} className="group block">
          <Badge tone="brand">{t(todoKindNames[kind])}</Badge> <span className="link font-medium">{title}</span>
          {documents !== null && ` · ${t(messages.documents, { count: documents })}`}
        </Link>
      ),
    },
    { heading: t(messages.dueOn), cell: ({ dueOn }) => <Deadline day={dueOn} today={today} /> },
    { heading: t(messages.party), cell: ({ party }) => party, className: "min-w-32" },
    {
      heading: t(messages.holder),
      cell: ({ holderName }) => holderName ?? t(messages.nobody),
      className: "whitespace-nowrap",
    },
  ];
  const rows = todos.map((todo, index) => ({ ...todo, id: String(index) }));
  return <Table caption={t(messages.title)} columns={columns} rows={rows} />;
}

function Deadline({ day, today }: { day: string | null; today: string }): ReactElement {
  const t = useT();
  if (!day) return <span className="whitespace-nowrap text-slate-600">{t(messages.noDeadline)}</span>;
  const days = daysBetween(day, today);
  return (
    <>
      <span className="mr-1 whitespace-nowrap">{day}</span>{" "}
      {days > 0 && <Badge tone="fault">{t(messages.late, { days })}</Badge>}
      {days === 0 && <Badge tone="strong">{t(messages.today)}</Badge>}
    </>
  );
}

export function HoldingTable({ holdings }: { holdings: readonly Holding[] }): ReactElement {
  const t = useT();
  const address = useAddress();
  const columns: Column<Holding & { id: string }>[] = [
    {
      heading: t(messages.holder),
      cell: ({ id, holderName }) => (
        <Link to={address({ holder: id, pageNum: undefined }, "todos")} className="link font-medium">
          {holderName ?? t(messages.nobody)}
        </Link>
      ),
    },
    { heading: t(messages.total), cell: ({ total }) => total },
    { heading: t(messages.overdue), cell: ({ overdue }) => (overdue > 0 ? <Badge tone="fault">{overdue}</Badge> : 0) },
    {
      heading: t(messages.firstDueOn),
      cell: ({ firstDueOn }) => firstDueOn ?? t(messages.noDeadline),
      className: "whitespace-nowrap",
    },
  ];
  const rows = holdings.map((holding) => ({ ...holding, id: holding.holderId ?? "nobody" }));
  return <Table caption={`${t(messages.section)} · ${t(messages.holdings)}`} columns={columns} rows={rows} />;
}
