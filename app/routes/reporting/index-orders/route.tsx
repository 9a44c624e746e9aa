import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Badge } from "#app/components/badge.tsx";
import { CountedList } from "#app/components/counted-list.tsx";
import { InputPage } from "#app/components/fairness-index/input-page.tsx";
import { Table } from "#app/components/table.tsx";
import { titled, useT } from "#app/components/words.ts";
import { queryOf } from "#app/request/query.server.ts";
import { messages as orderWords } from "#app/routes/oversight/work-orders/messages.ts";
import { OrderName } from "#app/routes/oversight/work-orders/order-name.tsx";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";
import type { IndexedOrders } from "#contract/reporting/fairness-index/endpoints.ts";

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
  const context = await guard(args);
  const { query } = queryOf(context, listQuery);
  return json({ list: await context.services.call(api.fairnessIndex.orders, query), pageNum: query.pageNum });
}

export default function IndexedOrderList(): ReactElement {
  const t = useT();
  const { list, pageNum } = useLoaderData<Data>();
  return (
    <InputPage title={t(messages.title)} list={list}>
      <CountedList id="orders" title={messages.counted} list={list} pageNum={pageNum} whyHidden={t(messages.whyHidden)}>
        <Table
          caption={t(orderWords.orderTable)}
          rows={list.records}
          columns={[
            {
              heading: t(orderWords.order),
              className: "min-w-56",
              cell: (order) => <OrderName {...order} details={[order.issuerName, order.number]} />,
            },
            { heading: t(orderWords.unit), cell: ({ unitName }) => unitName, className: "min-w-32" },
            { heading: t(orderWords.dueOn), cell: ({ dueOn }) => dueOn, className: "whitespace-nowrap" },
            {
              heading: t(messages.result),
              cell: ({ result }) => <Badge tone={TONES[result]}>{t(messages[result])}</Badge>,
            },
          ]}
        />
      </CountedList>
    </InputPage>
  );
}
