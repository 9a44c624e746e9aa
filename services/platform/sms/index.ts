import type { Settings } from "#contract/settings.ts";
import { OperatorError } from "../operator-error.ts";
import { print } from "../terminal.ts";
import { aliyunGateway } from "./aliyun.ts";
import type { SmsGateway } from "./gateway.ts";
import { webhookGateway } from "./webhook.ts";

/** For the demo and for development. */
const consoleGateway: SmsGateway = async ({ phone, code, purpose }) => {
  print({ zh: `发给 ${phone} 的短信验证码（${purpose}）：${code}`, en: `SMS code for ${phone} (${purpose}): ${code}` });
  return { outcome: "sent" };
};

/** The gateway that the settings name, if any. Throws if they leave out something that it needs. */
export function smsGateway(settings: Settings): SmsGateway | undefined {
  const { SMS_GATEWAY: kind } = settings;
  const timeoutMs = settings.SMS_TIMEOUT_SECONDS * 1000;

  function needed(name: keyof Settings): string {
    const value = settings[name];
    if (typeof value !== "string")
      throw new OperatorError({
        zh: `SMS_GATEWAY=${kind} 时还须设置 ${name}。`,
        en: `SMS_GATEWAY=${kind} also needs ${name}.`,
      });
    return value;
  }

  switch (kind) {
    case "aliyun":
      return aliyunGateway(
        {
          endpoint: settings.SMS_ALIYUN_ENDPOINT,
          accessKeyId: needed("SMS_ALIYUN_ACCESS_KEY_ID"),
          accessKeySecret: needed("SMS_ALIYUN_ACCESS_KEY_SECRET"),
          signName: needed("SMS_ALIYUN_SIGN_NAME"),
          templateCode: needed("SMS_ALIYUN_TEMPLATE_CODE"),
        },
        timeoutMs,
      );
    case "webhook":
      return webhookGateway({ url: needed("SMS_WEBHOOK_URL"), token: settings.SMS_WEBHOOK_TOKEN }, timeoutMs);
    case "console":
      return consoleGateway;
    default:
      return undefined;
  }
}
