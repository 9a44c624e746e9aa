// What programs outside the project rely on.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, it } from "vitest";
import { allEndpoints } from "#contract/index.ts";
import { useProduct } from "../support/product.ts";

const product = useProduct();

// Written out from the customer's list, so that the contract is not compared with itself.
const CALLS = `
  GET  business/system/key
  POST business/gsUserExt/internalLogin
  POST business/gsUserExt/registerOrLogin
  POST business/gs-sms/sendSms
  POST business/gs-sms/sendCodeSms
  POST identity/uias_login/updatePassword
  GET  business/gsUserExt/queryUserExt
  GET  identity/uias-menu/listRecursiveMenuByBelong
  POST business/gs-user-config/listUserRegions
  POST business/gs-user-config/saveUserRegions
  POST business/gs-user-config/listUserDept
  GET  business/gs-user-config/getByUserId
  POST business/gs-user-config/insert
  POST business/code-public/queryByCodeAndCodeType
  POST business/code-public/queryDetailByCodeType
  GET  business/gsTheme/getThemeByDomain
  POST business/gsUserExt/updateSystemName
  POST business/gsUserExt/updateIllFilePush
  GET  business/gsUserExt/getLlmRemainNumber
  POST business/gsUserRemind/update
  POST business/gs-document/listDocument
  POST business/gs-document/getDocumentDetail
  POST business/gs-document/listAllFilter
  POST business/gs-document/getDocumentCase
  POST business/gs-document/saveDocumentCase
  POST business/gs-document/getDocumentDetailByBert
  GET  business/gs-document/skipValidation/exportDocumentCase
  POST business/sa-file-baseInfo/uploadFiles
  POST business/sa-file-baseInfo/uploadFileForModel
  POST business/sa-file-baseInfo/uploadFileForSegmentedAnalysis
  POST business/gs-file/page
  POST business/gs-file/localUserUp/page
  POST business/gs-file/saveGsFiles
  POST business/gs-file/singleAnalysisAgain
  POST business/gs-file/remove
  POST business/gs-file/reviewByModel
  POST business/gs-file/requestForModelByXn
  POST business/gs-index/v2/suspectedViolation
  POST business/gs-index/getGroupByProblemType
  POST business/gs-index/getIllDocCountLineChart
  POST business/gs-index/getExponentSortByYear
  POST business/gs-index/getExponentChangeList
  POST business/gs-index/fileSource
  POST business/gs-index/riskLevelDistribution
  POST business/gs-index/queryFairCompetition
  POST business/gs-index/queryFeRank
  POST business/gs-index/violationAnalysis
  GET  business/gs-index/getIllDocByIndustryType
  GET  business/gs-index/v2/getExponentSortFilterYear
  GET  business/gs-index/v2/queryClassicCase
  GET  business/gs-index/v2/queryFairIllRisk
  POST business/gs-portal/skipValidation/getPortalDocCount
  POST business/gs-portal/skipValidation/getExponentReportByTop
  POST business/gs-portal/skipValidation/getNewsDynamic
  POST business/gs-portal/skipValidation/getExponentReport
  POST business/gs-portal/skipValidation/getExponentSortByYear
  POST business/gs-task/page
  POST business/gs-task/save
  POST business/gs-task/updateStatus
  POST business/gs-task/update
  POST business/gs-task/removeById
  GET  business/gs-task/getDetailById
  POST business/gs-task-detail/getDocumentSum
  POST business/gs-task-detail/getIllDocByProblemType
  POST business/gs-task-detail/getIllDocSumByRiskLevel
  POST business/gs-task-detail/getDocByIndustryType
  POST business/gs-task-detail/getTaskLinkDocPage
  POST business/gs-task-report/getGsTaskReportPage
  POST business/gs-task-report/getGsDocumentCasePage
  POST business/gs-task-report/getDocumentCraftCasePage
  POST business/gs-task-report/getTaskReportByReportId
  POST business/gs-task-report/editTaskReport
  GET  business/gs-task-report/skipValidation/exportPdfTaskReport
  POST business/gs-sub-msg/getUnReadMsgCount
  POST business/gs-sub-msg/getPageGsSubMsg
  POST business/gs-sub-msg/updateReadStatus
  POST business/gs-sub-msg/updateReadStatusBatch
  POST business/gs-feedback/insert
  GET  business/api/front/city/skipValidation/list
  POST business/gsUserOperationRecord/skipValidation/queryLastData
  GET  business/gsUserOperationRecord/skipValidation/queyWordCloud
  POST business/gsRandomVisits/skipValidation/getLastRandomVisits
`
  .trim()
  .split("\n")
  .map((line) => line.trim().split(/ +/));

it("answers each of the customer's calls at its path, with its method and no other", async () => {
  const statusOf = async (method, path) => {
    const response = await fetch(`${product.url}/api/${path}`, { method, headers: { token: product.admin.token } });
    await response.body.cancel();
    return response.status;
  };
  const wrong = [];
  for (const [method, path] of CALLS) {
    const statuses = [await statusOf(method, path), await statusOf(method === "GET" ? "POST" : "GET", path)];
    if (String(statuses) !== "200,404") wrong.push(`${method} ${path}: ${statuses}`);
  }
  expect(wrong).toEqual([]);
});

it("serves a valid OpenAPI document of every endpoint", async () => {
  const document = await (await fetch(`${product.url}/api/openapi.json`)).json();
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  expect(Object.values(document.paths).flatMap(Object.keys)).toHaveLength(allEndpoints().length);

  const { post: save } = document.paths["/api/business/gs-file/saveGsFiles"];
  expect(save.security).toEqual([{ token: [] }, { apiKey: ["review"] }]);
  expect(document.components.securitySchemes.apiKey).toMatchObject({ type: "http", scheme: "bearer" });
  expect(document.paths["/api/business/gs-api-key/save"].post.security).toEqual([{ token: [] }]);
  expect(save.requestBody.content["application/json"].schema.required).toContain("fileIds");
  expect(save.responses[200].content["application/json"].schema.oneOf[0].properties.data.required).toContain(
    "documentIds",
  );
  const { post: upload } = document.paths["/api/business/sa-file-baseInfo/uploadFiles"];
  expect(upload.parameters).toContainEqual(expect.objectContaining({ name: "fileName", in: "query", required: true }));
});

it("is alive but not ready once its file folder is gone", async () => {
  rmSync(join(product.env.DATA_DIR, "files"), { recursive: true });
  const ready = await fetch(`${product.url}/ready`);
  expect([ready.status, await ready.json()]).toEqual([503, { status: "failing", database: true, files: false }]);
  expect((await fetch(`${product.url}/health`)).status).toBe(200);
  expect(product.errors.splice(0)).toEqual([expect.stringContaining("not ready")]);
});
