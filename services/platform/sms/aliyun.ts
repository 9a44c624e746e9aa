import RPCClient from "@alicloud/pop-core";
import { z } from "zod";
import { errorCode } from "../operator-error.ts";
import { type Delivery, type SmsGateway, unanswered } from "./gateway.ts";

type Account = {
  endpoint: string;
  accessKeyId: string;
  accessKeySecret: string;
  signName: string;
  /** A template whose one variable is `code`. */
  templateCode: string;
};

const answerShape = z.object({ Code: z.string() });

export function aliyunGateway({ signName, templateCode, ...access }: Account, timeoutMs: number): SmsGateway {
  const client = new RPCClient({ ...access, apiVersion: "2017-05-25" });
  return async ({ phone, code }) => {
    const message = {
      PhoneNumbers: phone,
      SignName: signName,
      TemplateCode: templateCode,
      TemplateParam: JSON.stringify({ code }),
    };
    try {
      const answer = await client.request("SendSms", message, { method: "POST", timeout: timeoutMs });
      return deliveryOf(answerShape.safeParse(answer).data?.Code);
    } catch (error) {
      // Only the error's code is kept, because Aliyun's message can quote the whole request.
      const isAnswer = error instanceof Error && "data" in error;
      return isAnswer ? deliveryOf(answerShape.safeParse(error.data).data?.Code) : unanswered(errorCode(error));
    }
  };
}

/** The body's `Code` decides, whatever the HTTP status. */
function deliveryOf(verdict: string | undefined): Delivery {
  if (!verdict) return unanswered("unreadable answer");
  if (verdict === "OK") return { outcome: "sent" };
  return { outcome: verdict === "isv.BUSINESS_LIMIT_CONTROL" ? "throttled" : "failed", cause: verdict };
}
