export { MAX_ID_LENGTH } from "./api/arguments";
export type { Host, HostOptions, KeyedCall, Listed, PlayerCall } from "./api/host";
export { openHost } from "./api/open-host";
export type { Audit, AuditOptions } from "./audit/audit";
export type { AuditProblem } from "./audit/findings";
export { compareWithOdds, type ResourceReturn, type Returns } from "./audit/returns";
export type { RequestTakings, Takings } from "./audit/takings";
export type { PublishCall, Published } from "./configs/publish";
export type { PublicationStatus } from "./configs/schedule";
export type { Transaction } from "./database/transaction";
export type { ExportCall } from "./fair/export-rolls";
export type { Entry, HistoryCall, Replayed } from "./ledger/history";
export type { Wallet, WalletChange } from "./ledger/wallet";
export type {
  Amounts,
  Commitment,
  Completed,
  Credited,
  FairReceipt,
  Position,
  Receipt,
  Rolled,
  Rotated,
  Standing,
} from "./model/answers";
export type { EntryKind } from "./model/moves";
export * from "./verify";
