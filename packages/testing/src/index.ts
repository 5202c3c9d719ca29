export { authenticatorCode } from "./authenticator";
export * from "./datev-reader";
export { buildEric, canBuildEric, type EricScript, type EricStandIn } from "./eric/build-eric";
export { freePort } from "./free-port";
export { type MailFault, type MailServer, type ReceivedMail, startMailServer } from "./mail-server";
export { acme, elbwabe, elbwabeSettings } from "./sample-business";
export * from "./sample-corporate-tax";
export { twoFounderUg } from "./sample-founding";
export { freelanceTranslator, marriedShopkeeper } from "./sample-freelancer-tax";
export { bakeryBranchTrade, soleTraderTrade } from "./sample-trade";
export { type ScratchEnvironment, scratchEnvironment } from "./scratch-database";
export { type RunningServer, startServer } from "./server";
export { sharedFile } from "./shared-data";
export type { ReceivedRequest, ToolResult } from "./stand-in/received-request";
export {
  call,
  cutConnection,
  type FixedReply,
  type Hold,
  hold,
  httpError,
  partly,
  type Reply,
  say,
  slowly,
  stopWith,
  streamError,
  think,
} from "./stand-in/script";
export { type Refusal, type StandIn, startStandIn } from "./stand-in/server";
export * from "./statement-files";
export * from "./with-entities";
