import { addDays, type Day, dayOf } from "@prokura/core";
import { type Case, cases } from "@prokura/db";
import type { Person } from "@prokura/signoff";
import { addNote, type StepId, takeStep } from "@prokura/signoff/desk";
import { eq } from "drizzle-orm";
import { caseOf, claimCase } from "./cases";
import { type City, notaryAddress, sampleNotaries } from "./notaries";
import { accepted, type SampleAccount, type SampleStaff, type Stage } from "./stage";

export interface Plan {
  by: SampleAccount;
  /** A new one, unless given. */
  company?: Person;
  name: string;
  legalForm: "ug" | "gmbh";
  purpose: string;
  city: City;
}

const capitals = { ug: { amount: "2.000" }, gmbh: { amount: "25.000", payIn: "half", inKind: false } };

export const daysAgo = (days: number): Day => addDays(dayOf(new Date()), -days);

/** One sample incorporation, and what its founder and its member of staff can do with it. */
export class Founding {
  constructor(
    private readonly stage: Stage,
    private readonly plan: Plan,
    private readonly founder: Person,
    private readonly staff: SampleStaff,
  ) {}

  async act(action: string, input?: object): Promise<void> {
    await this.stage.act(this.founder, action, input);
  }

  async begin(): Promise<this> {
    const { name, legalForm, purpose, city } = this.plan;
    const seat = { street: "Musterstraße 12", postcode: sampleNotaries[city].postcode, city, seat: city };
    await this.act("incorporation.start");
    await this.act("incorporation.update_company", { name, legalForm, purpose, ...seat });
    await this.act("incorporation.update_capital", capitals[legalForm]);
    await this.addShareholder(this.plan.by.name, "70%");
    return this;
  }

  async finishAnswers(): Promise<this> {
    const { by, city } = this.plan;
    await this.addShareholder("Max Mustermann", "30%");
    await this.act("incorporation.set_directors", { directors: [{ shareholder: by.name, barred: false }] });
    await this.act("incorporation.set_agreement", { clauses: [], setting: "inPerson", kind: "annex1" });
    const notary = { name: sampleNotaries[city].name, email: notaryAddress(city) };
    await this.act("incorporation.update_notary_preferences", notary);
    return this;
  }

  async submit(): Promise<this> {
    await this.stage.submit(this.founder, "incorporation.get_submission_link");
    await claimCase(this.stage, this.founder, this.staff);
    return this;
  }

  async step(step: StepId, values?: Record<string, unknown>): Promise<void> {
    const { id: caseId, version } = await this.case();
    const { staffId } = this.staff;
    accepted(step, await takeStep(this.stage.platform, { staffId }, { caseId, version, step, values }));
  }

  /** Passes a milestone for each argument, and records that with it. */
  async advance(...milestones: Record<string, unknown>[]): Promise<void> {
    for (const values of milestones) await this.step("case.advance", values);
  }

  async note(text: string): Promise<void> {
    const { staffId } = this.staff;
    accepted("note", await addNote(this.stage.platform, { staffId }, (await this.case()).id, text));
  }

  /** The one thing that no click can do: let time pass. */
  async wait(days: number): Promise<void> {
    const { id, waitingSince, followUpOn } = await this.case();
    const since = new Date(waitingSince.getTime() - days * 86_400_000);
    await this.stage.platform.db.unsafeOwner
      .update(cases)
      .set({ waitingSince: since, followUpOn: followUpOn && addDays(followUpOn, -days) })
      .where(eq(cases.id, id));
  }

  private case(): Promise<Case> {
    return caseOf(this.stage, this.founder);
  }

  private addShareholder(name: string, nominal: string): Promise<void> {
    const [firstName, lastName] = name.split(" ");
    const { city } = this.plan;
    return this.act("incorporation.add_shareholder", {
      kind: "person",
      salutation: firstName?.endsWith("a") ? "ms" : "mr",
      firstName,
      lastName,
      birthDate: "1988-04-12",
      nationalities: ["DE"],
      speaksGerman: true,
      street: "Beispielweg 3",
      postcode: sampleNotaries[city].postcode,
      city,
      nominal,
    });
  }
}
