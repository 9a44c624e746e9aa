import { type CodePurpose, SMS_CODE } from "#contract/identity/sign-in/values.ts";
import { errorCode } from "../operator-error.ts";
import { type SmsGateway, unanswered } from "./gateway.ts";

const DEEDS: Record<CodePurpose, string> = {
  "sign-in": "登录",
  "second-factor": "登录",
  "reset-password": "重置密码",
  "bind-phone": "绑定手机号",
};

/** For a government SMS platform, or an adapter in front of one. docs/signing-in.md has the format. */
export function webhookGateway({ url, token }: { url: string; token?: string }, timeoutMs: number): SmsGateway {
  return async (message) => {
    const text = `验证码 ${message.code}，用于${DEEDS[message.purpose]}，${SMS_CODE.validMinutes} 分钟内有效。请勿告知他人。`;
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const { ok, status, body } = await fetch(url, {
        method: "POST",
        headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
        body: JSON.stringify({ ...message, text }),
        // Following a redirect would hand the code to wherever it points.
        redirect: "manual",
        signal,
      });
      await body?.cancel();
      if (ok) return { outcome: "sent" };
      // A server that broke, or a proxy that gave up, may have passed the message on first. A 503 did not take it.
      const isUnknown = status >= 500 && status !== 503;
      return { outcome: status === 429 ? "throttled" : isUnknown ? "unconfirmed" : "failed", cause: `HTTP ${status}` };
    } catch (error) {
      return unanswered(signal.aborted ? "timeout" : error instanceof Error ? errorCode(error.cause) : undefined);
    }
  };
}
