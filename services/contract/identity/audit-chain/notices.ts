import { catalogue } from "#contract/common/wording.ts";

export const auditChainNotices = catalogue({
  "auditChain.changed": {
    zh: "审计日志校验未通过：编号为 {entry} 的记录已被改动。异常共 {faults} 处。",
    en: "The audit log fails its check: entry {entry} was changed. Faults in all: {faults}.",
  },
  "auditChain.removed": {
    zh: "审计日志校验未通过：编号为 {entry} 的记录已被删除。异常共 {faults} 处。",
    en: "The audit log fails its check: entry {entry} was removed. Faults in all: {faults}.",
  },
  "auditChain.inserted": {
    zh: "审计日志校验未通过：编号为 {entry} 的记录不是本系统写入的。异常共 {faults} 处。",
    en: "The audit log fails its check: entry {entry} was not written by this system. Faults in all: {faults}.",
  },
  "auditChain.cut": {
    zh: "审计日志校验未通过：校验链从第 {entry} 条起有记录缺失。异常共 {faults} 处。",
    en: "The audit log fails its check: entries are missing from position {entry} of the chain. Faults in all: {faults}.",
  },
  "auditChain.rewritten": {
    zh: "审计日志校验未通过：校验链的前 {entry} 条已被改写或截短。异常共 {faults} 处。",
    en: "The audit log fails its check: the chain was rewritten or cut off at or before position {entry}. Faults in all: {faults}.",
  },
});
