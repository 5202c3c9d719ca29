import { joined } from "../incorporation/documents/layout";
import { fullName } from "../incorporation/sections/person";
import type { Trade } from "./sections";

export function isCompany({ basics: { legalForm } }: Trade): boolean {
  return legalForm === "ug" || legalForm === "gmbh";
}

/** The premises are not where the business has its seat. */
export function isOutpost({ business: { establishment } }: Trade): boolean {
  return establishment === "branch" || establishment === "dependentOutlet";
}

/** As field 1 has it. A sole trader outside the register has none. */
export function registeredName(answers: Trade): string | undefined {
  const { name, inRegister } = answers.basics;
  return name && isCompany(answers) && inRegister === false ? `${name} (in Gründung)` : name;
}

export function businessName(answers: Trade): string | undefined {
  const [owner] = isCompany(answers) ? [] : answers.owners;
  return registeredName(answers) ?? answers.basics.tradingName ?? ((owner && fullName(owner)) || undefined);
}

/** All that the business does, for the checks that go by its words. */
export function activitiesOf({ business: { activity, furtherActivities } }: Trade): string {
  return joined("; ", activity, furtherActivities);
}
