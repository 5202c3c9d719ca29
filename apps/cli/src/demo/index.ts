import type { Application } from "../application";
import { fillAccounts } from "./accounts";
import { type Cast, gatherCast } from "./cast";
import { fillIncorporations } from "./incorporations";
import { fillInvoices } from "./invoices";
import { fillLedger } from "./ledger";
import { fillNotaries } from "./notaries";
import { refuseIfInUse } from "./real-use";
import { fillRegistrations } from "./registrations";
import { fillSpending } from "./spending";
import { type Stage, setStage } from "./stage";
import { fillTaxes } from "./taxes";

/** A file for each room, in the order in which they build on each other. */
const samples: ((stage: Stage, cast: Cast) => Promise<void>)[] = [
  fillNotaries,
  fillIncorporations,
  fillAccounts,
  fillRegistrations,
  fillInvoices,
  fillSpending,
  fillLedger,
  fillTaxes,
];

export interface DemoLogin {
  role: string;
  email: string;
  password: string;
  apiKey: string | null;
  totpSecret?: string;
  totpUri?: string;
}

/** Adds a set of sample data with logins of its own, and changes nothing that was there. */
export async function fillDemo(
  application: Application,
  { force }: { force: boolean },
): Promise<DemoLogin[]> {
  if (!force) await refuseIfInUse(application.platform.db);
  const stage = setStage(application);
  const cast = await gatherCast(stage);
  for (const fill of samples) await fill(stage, cast);
  const { totpSecret, totpUri } = cast.ops;
  return Object.entries(cast).map(([role, { email, password }]) => ({
    role,
    email,
    password,
    apiKey: null,
    ...(role === "ops" && { totpSecret, totpUri }),
  }));
}
