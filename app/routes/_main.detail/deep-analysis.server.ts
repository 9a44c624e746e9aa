import type { SignedInVisit } from "#app/auth/guard.server.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import type { Offer, Reading } from "./view.ts";

export async function loadReading(visit: SignedInVisit, id: string): Promise<Reading | null> {
  const reading = await visit.services.call(api.deepAnalysis.state, { id });
  return reading && { ...reading, cause: reading.cause && wordNotice(reading.cause, visit.language) };
}

export async function loadOffer({ services, language }: SignedInVisit): Promise<Offer | null> {
  const { model, remainNumber, advice } = await services.call(api.quota.remaining, {});
  return model && { model, remainNumber, advice: advice && wordNotice(advice, language) };
}
