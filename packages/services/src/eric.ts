export interface EricDocument {
  xml: string;
  /** ERiC's `datenartVersion`, such as `ElsterFSE_EUn_202401`. */
  dataVersion: string;
}

export type EricCause =
  | "rules"
  | "schema"
  | "unknownOffice"
  | "outdated"
  | "herstellerId"
  | "certificate"
  | "wrongPin"
  | "lockedPin"
  | "noConnection"
  | "server"
  | "timeout"
  | "crash"
  | "library"
  | "busy"
  | "other";

export interface EricRuleError {
  /** The element that it is about, as ERiC names it. */
  field?: string;
  message: string;
}

export interface EricFailure {
  /** `refused`: it has certainly not been filed. `unknown`: it may have been. */
  outcome: "refused" | "unknown";
  cause: EricCause;
  /** ERiC's return code, where it gave one. */
  code?: number;
  errors: EricRuleError[];
  /** For the operator: the code, ERiC's words for it, and its log. It may quote the document. */
  detail: string;
}

/** The tax administration's library. The command hands it in, which keeps native code out of the screens' bundle. */
export interface Eric {
  /** Changes with the library, the Hersteller-ID and the certificate. Undefined while a file cannot be read. */
  identity(): Promise<string | undefined>;
  /** Nothing leaves the machine. */
  validate(document: EricDocument): Promise<{ outcome: "valid" } | EricFailure>;
  send(
    document: EricDocument,
  ): Promise<{ outcome: "sent"; ticket: string; protocol?: Uint8Array } | EricFailure>;
}
