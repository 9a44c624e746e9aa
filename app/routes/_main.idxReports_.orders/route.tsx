import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Badge } from "#app/components/badge.tsx";
import { CountedList } from "#app/components/counted-list.tsx";
import { InputPage } from "#app/components/fairness-index/input-page.tsx";
import { Table } from "#app/components/table.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { IndexedOrders } from "#contract/endpoints/fairness-index.ts";
import { api } from "#contract/index.ts";
import { catalogue } from "#contract/values/wording.ts";
import { messages as orderWords } from "../_main.workOrder/messages.ts";
import { OrderName } from "../_main.workOrder/order-name.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

const messages = catalogue({
  title: { zh: "计入指数的工单", en: "The work orders behind the index" },
  counted: { zh: "计入统计 {counted} 件", en: "Work orders counted: {counted}" },
  whyHidden: {
    zh: "指数统计整个地区，您不能打开的工单只计数，不列出。",
    en: "The index counts the whole region, including work orders that you cannot open.",
  },
  result: { zh: "计为", en: "Counts as" },
  onTime: { zh: "按期完成整改", en: "Rectified on time" },
  late: { zh: "逾期完成整改", en: "Rectified late" },
  unrectified: { zh: "未完成整改", en: "Not rectified" },
});

const TONES = { onTime: "brand", late: "plain", unrectified: "fault" } as const;

export const meta = titled(messages.title);

const listQuery = api.fairnessIndex.orders.input.omit({ pageSize: true });

type Data = { list: IndexedOrders; pageNum: number };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { query } = queryOf(visit, listQuery);
  return json({ list: await visit.services.call(api.fairnessIndex.orders, query), pageNum: query.pageNum });
}

export default function IndexedOrderList(): ReactElement {
  const say = useSay();
  const { list, pageNum } = useLoaderData<Data>();
  return (
    <InputPage title={say(messages.title)} list={list}>
      <CountedList
        id="orders"
        title={messages.counted}
        list={list}
        pageNum={pageNum}
        whyHidden={say(messages.whyHidden)}
      >
        <Table
          caption={say(orderWords.orderTable)}
          rows={list.records}
          columns={[
            {
              heading: say(orderWords.order),
              className: "min-w-56",
              cell: (order) => <OrderName {...order} details={[order.issuerName, order.number]} />,
            },
            { heading: say(orderWords.unit), cell: ({ unitName }) => unitName, className: "min-w-32" },
            { heading: say(orderWords.dueOn), cell: ({ dueOn }) => dueOn, className: "whitespace-nowrap" },
            {
              heading: say(messages.result),
              cell: ({ result }) => <Badge tone={TONES[result]}>{say(messages[result])}</Badge>,
            },
          ]}
        />
      </CountedList>
    </InputPage>
  );
}
