import { addedApproval } from "./access/added-approval.ts";
import { arrangedSupplier } from "./access/arranged-supplier.ts";
import { closedBusiness } from "./access/closed-business.ts";
import { designatedSupplier } from "./access/designated-supplier.ts";
import { entryByStatus } from "./access/entry-by-status.ts";
import { entryFreeze } from "./access/entry-freeze.ts";
import { excessiveThreshold } from "./access/excessive-threshold.ts";
import { exclusiveDeal } from "./access/exclusive-deal.ts";
import { exitBarrier } from "./access/exit-barrier.ts";
import { franchiseTerm } from "./access/franchise-term.ts";
import { franchiseWithoutCompetition } from "./access/franchise-without-competition.ts";
import { inventedFranchise } from "./access/invented-franchise.ts";
import { localLicence } from "./access/local-licence.ts";
import { localNegativeList } from "./access/local-negative-list.ts";
import { priorFiling } from "./access/prior-filing.ts";
import { steeredPurchase } from "./access/steered-purchase.ts";
import { supplierByStatus } from "./access/supplier-by-status.ts";
import { supplierList } from "./access/supplier-list.ts";
import { feeAndDiscountControl } from "./conduct/fee-and-discount-control.ts";
import { organisedCartel } from "./conduct/organised-cartel.ts";
import { preferentialPrice } from "./conduct/preferential-price.ts";
import { priceGuidance } from "./conduct/price-guidance.ts";
import { sensitiveDisclosure } from "./conduct/sensitive-disclosure.ts";
import { caseByCaseDeal } from "./costs/case-by-case-deal.ts";
import { favouredResources } from "./costs/favoured-resources.ts";
import { feeRelief } from "./costs/fee-relief.ts";
import { insuranceRelief } from "./costs/insurance-relief.ts";
import { namedRecipient } from "./costs/named-recipient.ts";
import { subsidyByOwnership } from "./costs/subsidy-by-ownership.ts";
import { subsidyForLocalTies } from "./costs/subsidy-for-local-ties.ts";
import { taxDevice } from "./costs/tax-device.ts";
import { taxLinkedReward } from "./costs/tax-linked-reward.ts";
import { taxRelief } from "./costs/tax-relief.ts";
import { attendanceRequired } from "./flow/attendance-required.ts";
import { blockedTrade } from "./flow/blocked-trade.ts";
import { buyLocal } from "./flow/buy-local.ts";
import { doubleInspection } from "./flow/double-inspection.ts";
import { exitLock } from "./flow/exit-lock.ts";
import { forcedEstablishment } from "./flow/forced-establishment.ts";
import { investmentQuota } from "./flow/investment-quota.ts";
import { localCreditScore } from "./flow/local-credit-score.ts";
import { localFactorInBids } from "./flow/local-factor-in-bids.ts";
import { localGoodsSubsidy } from "./flow/local-goods-subsidy.ts";
import { localPresenceToTrade } from "./flow/local-presence-to-trade.ts";
import { originScored } from "./flow/origin-scored.ts";
import { outsiderCharge } from "./flow/outsider-charge.ts";
import { outsiderQualification } from "./flow/outsider-qualification.ts";
import { outsiderSupervision } from "./flow/outsider-supervision.ts";
import { outsidersBarred } from "./flow/outsiders-barred.ts";
import type { Rule } from "./rule.ts";
import { arrivalTime } from "./solicitation/arrival-time.ts";
import { bareBrand } from "./solicitation/bare-brand.ts";
import { bidderByOwnership } from "./solicitation/bidder-by-ownership.ts";
import { bidderSize } from "./solicitation/bidder-size.ts";
import { certificateScope } from "./solicitation/certificate-scope.ts";
import { credentialFit } from "./solicitation/credential-fit.ts";
import { exactParameters } from "./solicitation/exact-parameters.ts";
import { famousOrImported } from "./solicitation/famous-or-imported.ts";
import { foreignCredential } from "./solicitation/foreign-credential.ts";
import { honoursScored } from "./solicitation/honours-scored.ts";
import { incumbentFavoured } from "./solicitation/incumbent-favoured.ts";
import { intellectualProperty } from "./solicitation/intellectual-property.ts";
import { localPresence } from "./solicitation/local-presence.ts";
import { localPromise } from "./solicitation/local-promise.ts";
import { makerEndorsement } from "./solicitation/maker-endorsement.ts";
import { makerSeal } from "./solicitation/maker-seal.ts";
import { namedBody } from "./solicitation/named-body.ts";
import { namedBrand } from "./solicitation/named-brand.ts";
import { narrowRecord } from "./solicitation/narrow-record.ts";
import { ownedEquipment } from "./solicitation/owned-equipment.ts";
import { priceScoring } from "./solicitation/price-scoring.ts";
import { qualificationScored } from "./solicitation/qualification-scored.ts";
import { recordByAmount } from "./solicitation/record-by-amount.ts";
import { regionalRecord } from "./solicitation/regional-record.ts";
import { sectorRecord } from "./solicitation/sector-record.ts";
import { siteVisit } from "./solicitation/site-visit.ts";
import { staffTraits } from "./solicitation/staff-traits.ts";
import { testReports } from "./solicitation/test-reports.ts";
import { unequalInformation } from "./solicitation/unequal-information.ts";
import { unlistedCriteria } from "./solicitation/unlisted-criteria.ts";
import { unquantifiedScore } from "./solicitation/unquantified-score.ts";
import { unrelatedCredential } from "./solicitation/unrelated-credential.ts";
import { unrelatedFactor } from "./solicitation/unrelated-factor.ts";
import { vagueGrades } from "./solicitation/vague-grades.ts";
import { associationMembership } from "./tendering/association-membership.ts";
import { awardByLot } from "./tendering/award-by-lot.ts";
import { bondInterference } from "./tendering/bond-interference.ts";
import { bondRestriction } from "./tendering/bond-restriction.ts";
import { creditByStatus } from "./tendering/credit-by-status.ts";
import { exchangeAsRegulator } from "./tendering/exchange-as-regulator.ts";
import { licenceToBid } from "./tendering/licence-to-bid.ts";
import { localListInTenders } from "./tendering/local-list-in-tenders.ts";
import { mandatedTool } from "./tendering/mandated-tool.ts";
import { originalsRequired } from "./tendering/originals-required.ts";
import { panelAppointed } from "./tendering/panel-appointed.ts";
import { tendererOverruled } from "./tendering/tenderer-overruled.ts";

/** Every rule. */
export const RULES: readonly Rule[] = [
  exitLock,
  addedApproval,
  arrangedSupplier,
  closedBusiness,
  designatedSupplier,
  entryByStatus,
  entryFreeze,
  excessiveThreshold,
  exclusiveDeal,
  exitBarrier,
  franchiseTerm,
  franchiseWithoutCompetition,
  inventedFranchise,
  localLicence,
  localNegativeList,
  priorFiling,
  steeredPurchase,
  supplierByStatus,
  supplierList,
  feeAndDiscountControl,
  organisedCartel,
  preferentialPrice,
  priceGuidance,
  sensitiveDisclosure,
  caseByCaseDeal,
  favouredResources,
  feeRelief,
  insuranceRelief,
  namedRecipient,
  subsidyByOwnership,
  subsidyForLocalTies,
  taxDevice,
  taxLinkedReward,
  taxRelief,
  attendanceRequired,
  blockedTrade,
  buyLocal,
  doubleInspection,
  forcedEstablishment,
  investmentQuota,
  localCreditScore,
  localFactorInBids,
  localGoodsSubsidy,
  localPresenceToTrade,
  originScored,
  outsiderCharge,
  outsiderQualification,
  outsiderSupervision,
  outsidersBarred,
  bidderByOwnership,
  bidderSize,
  localPresence,
  makerEndorsement,
  namedBrand,
  priceScoring,
  qualificationScored,
  regionalRecord,
  sectorRecord,
  unequalInformation,
  recordByAmount,
  narrowRecord,
  honoursScored,
  certificateScope,
  intellectualProperty,
  namedBody,
  bareBrand,
  famousOrImported,
  localPromise,
  arrivalTime,
  staffTraits,
  ownedEquipment,
  unrelatedFactor,
  vagueGrades,
  siteVisit,
  testReports,
  exactParameters,
  credentialFit,
  makerSeal,
  incumbentFavoured,
  foreignCredential,
  unlistedCriteria,
  unquantifiedScore,
  unrelatedCredential,
  associationMembership,
  awardByLot,
  bondInterference,
  bondRestriction,
  creditByStatus,
  exchangeAsRegulator,
  licenceToBid,
  localListInTenders,
  mandatedTool,
  originalsRequired,
  panelAppointed,
  tendererOverruled,
];
