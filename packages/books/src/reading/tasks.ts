/** Hands a message to the caller, and holds the worker while the caller is behind. */
export type Send<Message> = (message: Message) => void;

/**
 * What `offThread` can run. A task is `(input, send) => Promise<output>`, all three plain data, and may throw a
 * `Refusal`. Each loads its libraries when it is first asked for.
 */
export const tasks = {
  kind: async () => (await import("./kind")).kindOf,
  receiptFile: async () => (await import("./receipt-file")).readReceiptFile,
  issuedFile: async () => (await import("./issued-file")).readIssuedFile,
  invoiceLists: async () => (await import("../invoices/import/list/open-lists")).openLists,
  unzip: async () => (await import("./unzip")).unzip,
  statementRows: async () => (await import("../bank/imports/staging/read-rows")).readRows,
};

export type TaskName = keyof typeof tasks;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export type InputOf<Name extends TaskName> = Parameters<Task<Name>>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>;
export type MessageOf<Name extends TaskName> =
  Task<Name> extends (input: never, send: Send<infer Message>) => unknown ? Message : never;
