import type { Person } from "@prokura/signoff";
import type { SampleAccount, SampleStaff, Stage } from "./stage";

type Owning = SampleAccount & { company: Person };

/** Those whose logins are printed. Everyone in the sample is invented. */
export interface Cast {
  /** Has incorporations at several stages. Their first company is a draft. */
  founder: Owning;
  /** Runs a registered GmbH. */
  owner: Owning;
  freelancer: Owning;
  /** Advises the owner and the freelancer. */
  advisor: SampleAccount;
  ops: SampleStaff;
}

export async function gatherCast(stage: Stage): Promise<Cast> {
  async function owning(name: string, mailbox: string): Promise<Owning> {
    const account = await stage.signUp(name, mailbox);
    return { ...account, company: await stage.newCompany(account) };
  }
  return {
    founder: await owning("Frieda Musterfrau", "founder"),
    owner: await owning("Olga Beispiel", "owner"),
    freelancer: await owning("Farid Mustermann", "freelancer"),
    advisor: await stage.signUp("Antonia Beispiel", "advisor"),
    ops: await stage.hire("Oskar Muster", "ops"),
  };
}
