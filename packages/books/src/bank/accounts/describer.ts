import { type Describer, touchedColumns, verbatim } from "@prokura/core";
import { everyAccount } from "./find";
import { accountForm } from "./form";

export const describeAccounts: Describer = async (context) => {
  const accounts = await everyAccount(context);
  return (change) => {
    const [before, after] = touchedColumns(change);
    const name = after.name ?? before.name ?? accounts.find(({ id }) => id === change.rowId)?.name;
    const record = typeof name === "string" ? verbatim(name) : { de: "Konto", en: "Account" };
    return {
      record,
      lines: [before.kind, after.kind].includes("private") ? [] : accountForm.compare(before, after),
    };
  };
};
