import { createCompany, createStaff, type Enrolment, enrolAtOnce, readablePassword } from "@prokura/accounts";
import { type Problem, type Result, runAction, type Staff } from "@prokura/core";
import type { Platform } from "@prokura/services";
import { type Person, submit, viewSubmission } from "@prokura/signoff";
import type { Application } from "../application";

export interface SampleAccount {
  userId: string;
  name: string;
  email: string;
  password: string;
}

export type SampleStaff = SampleAccount & Staff & Partial<Enrolment>;

/** What sample data is made with. Each method goes the way that a person's click does. */
export interface Stage {
  platform: Platform;
  /** The same on an installation without an ops desk, where founders hand their registrations in themselves. */
  withoutDesk(): Stage;
  signUp(name: string, mailbox: string): Promise<SampleAccount>;
  hire(name: string, mailbox: string): Promise<SampleStaff>;
  newCompany(owner: SampleAccount): Promise<Person>;
  act(person: Person, action: string, input?: object): Promise<Result>;
  /** Runs an action that links to a preview, and presses Submit there. Returns the submission's id. */
  submit(person: Person, action: string, input?: object): Promise<string>;
}

/** Sample data that the product refuses is a fault in the sample. */
export function accepted<Outcome extends { outcome: string }>(what: string, result: Outcome): Outcome {
  if (result.outcome !== "refused") return result;
  const { problems } = result as Outcome & { problems: Problem[] };
  throw new Error(`The sample's ${what} was refused: ${problems.map(({ message }) => message.en).join(" ")}`);
}

export function setStage(application: Application, opsDesk = true): Stage {
  const { platform: real, auth } = application;
  // Not a spread, which would load the router and the library through their getters.
  const platform: Platform = Object.create(real, {
    settings: { value: { ...real.settings, smtp: undefined, model: undefined, opsDesk } },
  });
  /** Tells this run's addresses from an earlier one's. */
  const tag = crypto.randomUUID().slice(0, 6);
  const addressOf = (mailbox: string): string => `${mailbox}-${tag}@example.com`;
  const act: Stage["act"] = async (person, action, input = {}) =>
    accepted(action, await runAction(platform, person, { action, input }));

  return {
    platform,
    act,
    withoutDesk: () => setStage(application, false),
    async signUp(name, mailbox) {
      const body = { name, email: addressOf(mailbox), password: readablePassword() };
      return { ...body, userId: (await auth.api.signUpEmail({ body })).user.id };
    },
    async hire(name, mailbox) {
      const { id, ...login } = await createStaff(platform, { name, email: addressOf(mailbox) });
      return { ...login, userId: id, staffId: id, ...(await enrolAtOnce(platform, id)) };
    },
    newCompany: async ({ userId }) => ({
      companyId: await createCompany(platform.db, userId),
      userId,
      via: "form",
    }),
    async submit(person, action, input) {
      const { data } = (await act(person, action, input)) as { data?: { url: string } };
      const submissionId = data?.url.split("/").at(-1) ?? "";
      const { hash } = await viewSubmission(platform, person, submissionId);
      accepted(action, await submit(platform, person, { submissionId, hash, passwordGiven: true }));
      return submissionId;
    },
  };
}
