import type { SignedInContext } from "#app/auth/guard.server.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import type { Offer, Reading } from "./view.ts";

export async function loadReading(context: SignedInContext, id: string): Promise<Reading | null> {
  const reading = await context.services.call(api.deepAnalysis.state, { id });
  return reading && { ...reading, cause: reading.cause && wordNotice(reading.cause, context.language) };
}

export async function loadOffer({ services, language }: SignedInContext): Promise<Offer | null> {
  const { model, remainNumber, advice } = await services.call(api.quota.remaining, {});
  return model && { model, remainNumber, advice: advice && wordNotice(advice, language) };
}
