import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { workOrderLink } from "#contract/oversight/work-orders/values.ts";

type Props = { id: string; title: string; details: readonly string[] };

/** An order's first cell in a table. */
export function OrderName({ id, title, details }: Props): ReactElement {
  return (
    <>
      <Link to={workOrderLink(id)} className="font-medium text-brand hover:underline">
        {title}
      </Link>
      <p className="text-slate-600">{details.join(" · ")}</p>
    </>
  );
}
