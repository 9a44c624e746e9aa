import { catalogue } from "#contract/common/wording.ts";

/** Why a change to an institution or an account is turned down. */
export const administrationNotices = catalogue({
  "user.nameMissing": { zh: "请填写姓名", en: "Please enter the person's name" },
  "user.rolesMissing": { zh: "请至少选择一个角色", en: "Please choose at least one role" },
  "user.quotaInvalid": { zh: "请填写 0 到 999999 之间的整数", en: "Please enter a whole number from 0 to 999999" },
  "user.userNameTaken": { zh: "该用户名已被使用", en: "This user name is taken" },
  "user.phoneTaken": { zh: "该手机号已属于另一个账号", en: "This phone number belongs to another account" },
  "user.phoneIsTrial": {
    zh: "该手机号已注册试用账号，请在“邀请”中邀请其加入",
    en: "This phone number has a trial account. Invite it under Invitations instead",
  },
  "user.tooManyRegions": {
    zh: "地区过多，请改为填写它们的上级地区",
    en: "That is too many regions. Name the one above them instead",
  },
  "user.lastAdministrator": {
    zh: "这是该机构唯一可用的管理员，不能删除、停用或取消其管理员角色。请先另设一名管理员。",
    en: "This is the institution's last administrator, who cannot be removed, disabled or demoted. Appoint another first.",
  },
  "user.notOneself": {
    zh: "不能对自己的账号进行此操作。请由另一名管理员办理。",
    en: "You cannot do this to your own account. Ask another administrator.",
  },
  "user.operatorOnly": {
    zh: "系统管理员、安全管理员和审计管理员的账号只能由运维人员通过命令行更改。",
    en: "Only the operator can change the account of a system, security or audit administrator, from the command line.",
  },
  "user.forSystem": { zh: "此项由系统管理员办理", en: "This is for the system administrator to set" },
  "user.forSecurity": { zh: "此项由安全管理员办理", en: "This is for the security administrator to set" },
  "user.hasRecords": {
    zh: "该账号名下有文件或工作记录，不能删除。请改为停用。",
    en: "This account has files or a record of work, so it cannot be removed. Disable it instead.",
  },
  "user.successorLacksScreen": {
    zh: "{name} 不能使用“{screen}”，无法接收其中的工作。请另选接收人，或先调整其角色和菜单",
    en: "{name} cannot open “{screenEn}”, where some of this work lies. Choose someone else, or change their roles and screens first",
  },
  "user.successorNotReviewer": {
    zh: "其下发的工单尚未办结，须由能使用“审查工单”的审查人员接收。请先调整接收人的角色和菜单",
    en: "The open work orders that they issued need a reviewer who can open them. Change the colleague's roles and screens first",
  },
  "user.quotaFromAbove": {
    zh: "本机构管理员的额度和有效期只能由上级机构的管理员增加",
    en: "Only an institution above can raise or extend the quota of your institution's administrators",
  },
  "user.successorMissing": {
    zh: "请选择同一机构中未停用的另一名用户",
    en: "Please choose another user of the same institution who is not disabled",
  },
  "administration.changed": {
    zh: "您打开此页后，他人修改了这条记录。请重新打开查看，或勾选此项以您填写的内容为准",
    en: "Someone else changed this after you opened it. Open it again to see, or tick this to save yours over it",
  },
  "institution.nameMissing": { zh: "请填写机构名称", en: "Please enter the institution's name" },
  "institution.nameTaken": { zh: "该上级机构下已有同名机构", en: "The institution above already has one of this name" },
  "institution.regionOutside": {
    zh: "{region} 不在 {name} 的地区范围内",
    en: "{region} is outside the region of {name}",
  },
  "institution.regionLeavesOut": {
    zh: "下级机构 {name} 不在该地区内，请先修改它的地区",
    en: "{name}, which is beneath it, is outside this region. Change its region first",
  },
  "institution.levelAbove": {
    zh: "层级不能高于上级机构 {name}",
    en: "The level cannot be higher than that of {name}, above it",
  },
  "institution.levelBelow": {
    zh: "层级不能低于下级机构 {name}",
    en: "The level cannot be lower than that of {name}, beneath it",
  },
  "institution.placeFromAbove": {
    zh: "本机构的层级和地区只能由上级机构的管理员修改",
    en: "Only an institution above can change your own institution's level and region",
  },
  "institution.notOwn": { zh: "不能删除自己所在的机构。", en: "You cannot remove your own institution." },
  "institution.inUse": {
    zh: "该机构还有下级机构、多个账号或工作记录，不能删除。",
    en: "This institution still has institutions beneath it, several accounts or a record of work, so it cannot be removed.",
  },
  "department.nameMissing": { zh: "请填写部门名称", en: "Please enter the department's name" },
  "department.nameTaken": { zh: "该机构已有同名部门", en: "The institution already has a department of this name" },
  "invitation.noTrialAccount": {
    zh: "没有用该手机号注册的试用账号。请对方先用短信验证码注册，或直接为其新建用户",
    en: "No trial account has this phone number. Ask them to register by SMS, or add them as a new user",
  },
  "invitation.alreadySent": {
    zh: "该机构已邀请此人，正在等待答复",
    en: "This institution has invited them already, and awaits their answer",
  },
  "invitation.closed": {
    zh: "该邀请已答复、已撤回或已过期。",
    en: "This invitation has been answered or withdrawn, or has expired.",
  },
  "userImport.nameOrPhone": { zh: "用户名和手机号至少填写一项", en: "Give a user name, a phone number or both" },
  "userImport.repeated": { zh: "与第 {row} 行重复", en: "The same as in row {row}" },
  "userImport.unknownInstitution": {
    zh: "您管理的机构中没有这个名称，请先在“机构”中添加",
    en: "You manage no institution of this name. Add it under Institutions first",
  },
  "userImport.ambiguousInstitution": {
    zh: "有多个机构叫这个名称。请将此列留空，并在上传时选择机构",
    en: "Several institutions have this name. Leave the column blank, and choose the institution when you upload",
  },
  "userImport.unknownRole": {
    zh: "角色须为起草人员、审查人员、专家或机构管理员",
    en: "A role is Drafter, Reviewer, Expert or Institution administrator",
  },
  "userImport.unknownPermission": {
    zh: "文件权限须为“本人”或“本机构”",
    en: "The file permission is “own” or “institution”",
  },
  "userImport.changed": {
    zh: "可导入的行与预览时不同，本次没有导入。如果已导入过而没有记下密码，请在用户列表中重置。",
    en: "The rows that can be imported are no longer those of the preview, so none were. If you imported them already and missed the passwords, reset them from the list of users.",
  },
  "auditLog.tooManyToExport": {
    zh: "符合条件的记录有 {total} 条，每次最多导出 {most} 条。请缩小日期范围后再导出。",
    en: "{total} entries match, and at most {most} can be exported at a time. Narrow the dates and export again.",
  },
});

/** What administration writes in the audit log and in messages. */
export const administrationRecords = catalogue({
  "audit.userCreated": {
    zh: "新建账号 {name}，角色：{roles}，文件权限：{permission}",
    en: "Created the account {name} with the roles {roles} and the file permission {permission}",
  },
  "audit.userDetailsChanged": { zh: "修改账号 {name} 的姓名或部门", en: "Changed the name or department of {name}" },
  "audit.userPhoneChanged": { zh: "修改账号 {name} 的手机号", en: "Changed the phone number of {name}" },
  "audit.userRolesChanged": {
    zh: "将账号 {name} 的角色由 {before} 改为 {after}",
    en: "Changed the roles of {name} from {before} to {after}",
  },
  "audit.userPermissionChanged": {
    zh: "将账号 {name} 的文件权限改为 {permission}",
    en: "Set the file permission of {name} to {permission}",
  },
  "audit.userMenusChanged": {
    zh: "将账号 {name} 隐藏的菜单改为：{menus}",
    en: "Set the screens hidden from {name}: {menus}",
  },
  "audit.userRegionsChanged": { zh: "将账号 {name} 的地区改为：{regions}", en: "Set the regions of {name}: {regions}" },
  "audit.userQuotaChanged": {
    zh: "将账号 {name} 的分析次数改为 {quota}，有效期：{day}",
    en: "Set the quota of {name} to {quota}, with the last day: {day}",
  },
  "audit.userUnlocked": { zh: "解锁账号 {name}", en: "Unlocked the account {name}" },
  "audit.userDisabled": { zh: "停用账号 {name}", en: "Disabled the account {name}" },
  "audit.userEnabled": { zh: "启用账号 {name}", en: "Enabled the account {name}" },
  "audit.userRemoved": { zh: "删除账号 {name}", en: "Removed the account {name}" },
  "audit.userPasswordReset": { zh: "重置账号 {name} 的密码", en: "Reset the password of {name}" },
  "audit.userAuthenticatorCleared": { zh: "清除账号 {name} 的身份验证器", en: "Cleared the authenticator of {name}" },
  "audit.userResetByOperator": {
    zh: "运维人员重置账号 {name} 的密码和身份验证器",
    en: "The operator reset the password and authenticator of {name}",
  },
  "audit.userAppointed": {
    zh: "运维人员新建账号 {name}，任命为{power}",
    en: "The operator created the account {name} as {power}",
  },
  "audit.userDismissed": {
    zh: "运维人员免去 {name} 的{power}职责，并停用该账号",
    en: "The operator dismissed {name} as {power}, and disabled the account",
  },
  "audit.userOidcLinked": {
    zh: "将账号 {name} 的统一身份标识设为 {subject}",
    en: "Set the single sign-on identifier of {name} to {subject}",
  },
  "audit.workHandedOver": {
    zh: "将 {name} 的工作移交给 {successor}",
    en: "Handed the work of {name} over to {successor}",
  },
  "audit.institutionCreated": { zh: "新建机构 {name}", en: "Created the institution {name}" },
  "audit.institutionChanged": {
    zh: "修改机构 {before}：名称 {name}，层级 {level}，地区 {region}",
    en: "Changed the institution {before}: name {name}, level {level}, region {region}",
  },
  "audit.institutionRemoved": { zh: "删除机构 {name}", en: "Removed the institution {name}" },
  "audit.departmentAdded": { zh: "新建部门 {name}", en: "Added the department {name}" },
  "audit.departmentRenamed": { zh: "将部门 {before} 更名为 {name}", en: "Renamed the department {before} to {name}" },
  "audit.departmentRemoved": { zh: "删除部门 {name}", en: "Removed the department {name}" },
  "audit.invitationSent": { zh: "邀请 {name} 加入，角色：{roles}", en: "Invited {name} with the roles {roles}" },
  "audit.invitationWithdrawn": { zh: "撤回对 {name} 的邀请", en: "Withdrew the invitation to {name}" },
  "audit.invitationAccepted": { zh: "接受邀请，加入机构", en: "Accepted an invitation, and joined" },
  "audit.invitationDeclined": { zh: "谢绝邀请", en: "Declined an invitation" },
  "audit.logExported": { zh: "导出审计日志，共 {total} 条", en: "Exported {total} entries of the audit log" },
  "message.above.created": {
    zh: "上级机构 {office} 的管理员 {actor} 在本机构新建了账号：{names}",
    en: "{actor} of {office}, above you, created accounts in your institution: {names}",
  },
  "message.above.reset": {
    zh: "上级机构 {office} 的管理员 {actor} 重置了本机构账号的密码：{names}",
    en: "{actor} of {office}, above you, reset passwords in your institution: {names}",
  },
  "message.above.waysIn": {
    zh: "上级机构 {office} 的管理员 {actor} 更改了本机构账号的登录方式：{names}",
    en: "{actor} of {office}, above you, changed how accounts in your institution sign in: {names}",
  },
  "message.above.changed": {
    zh: "上级机构 {office} 的管理员 {actor} 修改了本机构账号的手机号、角色或文件权限：{names}",
    en: "{actor} of {office}, above you, changed the phone number, roles or file permission of an account in your institution: {names}",
  },
  "message.above.invited": {
    zh: "上级机构 {office} 的管理员 {actor} 邀请 {names} 加入本机构",
    en: "{actor} of {office}, above you, invited {names} to join your institution",
  },
  "message.above.handedOver": {
    zh: "上级机构 {office} 的管理员 {actor} 移交了本机构账号的工作：{names}",
    en: "{actor} of {office}, above you, handed over the work of an account in your institution: {names}",
  },
  "message.workHandedOver": {
    zh: "{name} 的文件和未办结的工作已移交给您",
    en: "The documents and open work of {name} were handed over to you",
  },
  "message.invited": { zh: "{office} 邀请您加入", en: "{office} invites you to join" },
  "message.invitationAccepted": {
    zh: "{name} 已接受邀请，加入 {office}",
    en: "{name} accepted the invitation to join {office}",
  },
  "message.invitationDeclined": {
    zh: "{name} 谢绝了加入 {office} 的邀请",
    en: "{name} declined the invitation to join {office}",
  },
});
