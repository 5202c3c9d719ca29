import {
  createStaff,
  deactivateStaff,
  findStaff,
  listStaff,
  reactivateStaff,
  resetStaff,
} from "@prokura/accounts";
import { importNotaries, importOffices, type OfficeImport } from "@prokura/formation";
import { tryElster } from "@prokura/signoff";
import type { Application } from "./application";

/**
 * The part of each command that needs the database. It runs in whichever process holds that,
 * so input and result are plain data. `perform` calls it by name.
 */
export const operations = {
  importNotaries: ({ platform }, bytes: Uint8Array) => importNotaries(platform.db, bytes),
  importOffices: ({ platform }, file: OfficeImport) => importOffices(platform.db, file),
  tryElster: ({ platform }, _: undefined) => tryElster(platform),
  createStaff: ({ platform }, person: { name: string; email: string }) => createStaff(platform, person),
  listStaff: ({ platform }, _: undefined) => listStaff(platform.db.unsafeOwner),
  deactivateStaff: async ({ platform: { db } }, email: string) =>
    deactivateStaff(db, await findStaff(db, email)),
  reactivateStaff: async ({ platform: { db } }, email: string) =>
    reactivateStaff(db, await findStaff(db, email)),
  resetStaff: async ({ platform }, email: string) =>
    resetStaff(platform, await findStaff(platform.db, email)),
  fillDemo: async (application, options: { force: boolean }) =>
    (await import("./demo")).fillDemo(application, options),
} satisfies Record<string, (application: Application, input: never) => Promise<unknown>>;

export type OperationName = keyof typeof operations;
export type InputOf<Name extends OperationName> = Parameters<(typeof operations)[Name]>[1];
export type ResultOf<Name extends OperationName> = Awaited<ReturnType<(typeof operations)[Name]>>;

export interface Call {
  name: OperationName;
  input: unknown;
}

export function runOperation(application: Application, { name, input }: Call): Promise<unknown> {
  return operations[name](application, input as never);
}
