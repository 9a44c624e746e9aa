/** What the command line says about how it is called. */
import type { Wording } from "#contract/common/wording.ts";
import { errorCode } from "#platform/operator-error.ts";

export const USAGE: Wording = {
  zh: `用法：fair-review 命令

  serve [--no-portal]                 在同一端口上运行门户和后台服务
  serve --no-jobs | --jobs-only       由多个进程分担工作（须共用一个 PostgreSQL）
  demo                                用虚构的示例数据演示，数据放在临时目录
  review [--json] [--kind 类别] 文件… 审查文件；类别为 policy（政策）、tender（招标）或 procurement（采购）
  review --explain 文件…              同时列出每个条款命中的规则、可能的例外和得分
  review --model 文件…                同时交给 LLM_BASE_URL 上的大模型审查
  read 文件                           输出系统从文件中读到的文字
  collect [单位=]网址… --out 文件.zip 从政府网站的栏目采集文件，存为可上传到任务的压缩包
  backup 文件                         把数据库和上传的文件备份为一个文件
  restore [--replace | --check] 文件  从备份恢复，或只校验备份
  reset-password [用户名]             重置该用户（默认为 admin）的密码，并显示新密码
  administrators                      列出系统管理员、安全管理员和审计管理员
    --system | --security | --audit 用户名 [--institution 机构]
                                      新建账号并任命，显示其密码
    --dismiss 用户名                  免职并停用该账号
  verify-audit [运行日志文件…]        校验整个审计日志，并与运行日志中的校验值比对
  openapi                             输出后台服务的 OpenAPI 文档

配置取自环境变量或 .env 文件，详见 docs/operating.md。`,
  en: `Usage: fair-review COMMAND

  serve [--no-portal]                 Run the portal and the services on one port
  serve --no-jobs | --jobs-only       Share the work among processes on one PostgreSQL
  demo                                Serve fictional sample data, from a temporary folder
  review [--json] [--kind KIND] FILE… Review files; KIND is policy, tender or procurement
  review --explain FILE…              Also show what matched in each clause, what excused it, and its score
  review --model FILE…                Also have the model at LLM_BASE_URL read them
  read FILE                           Print a file's text as the engine sees it
  collect [UNIT=]URL… --out FILE.zip  Fetch the policy columns of websites into a ZIP that a task takes
  backup FILE                         Write the database and the files to one archive
  restore [--replace | --check] FILE  Load an archive, or only verify it
  reset-password [USER]               Give USER (default admin) a new password, and print it
  administrators                      List the system, security and audit administrators
    --system | --security | --audit USER [--institution NAME]
                                      Name one as a new account, and print its password
    --dismiss USER                    Dismiss one, and disable the account
  verify-audit [LOGFILE…]             Check the whole audit log, also against the heads in the server's log
  openapi                             Print the services' OpenAPI document

Settings come from the environment or .env; see docs/operating.md.`,
};

/** Node words the errors of `parseArgs` in English only, and names the argument at fault in quotes. */
export function argumentFault(error: Error): Wording | undefined {
  const code = errorCode(error);
  if (!code?.startsWith("ERR_PARSE_ARGS")) return undefined;
  const argument = /'(.*?)(?: <value>)?'/.exec(error.message)?.[1];
  const faults: Record<string, string> = {
    ERR_PARSE_ARGS_UNKNOWN_OPTION: `此命令没有 ${argument} 选项。`,
    ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL: `此命令不接受参数“${argument}”。`,
    ERR_PARSE_ARGS_INVALID_OPTION_VALUE: `选项 ${argument} ${error.message.includes("does not take") ? "不能带值" : "缺少值"}。`,
  };
  return { zh: `${faults[code] ?? error.message}用法见 fair-review --help。`, en: error.message };
}
