import { submit, viewSubmission } from "@prokura/signoff";
import { type MailServer, startMailServer } from "@prokura/testing";
import { afterAll, beforeEach, expect } from "vitest";
import { type Company, newCompany, useApp, verdict } from "../runner/support";
import type { TestApp } from "../support/app";
import { fillTwoFounderUg } from "../support/incorporation";

export function useAppWithMail(settings = {}): { app: TestApp; mail: MailServer } {
  const mail = {} as MailServer;
  afterAll(() => mail.close());
  beforeEach(() => mail.reset());
  const app = useApp(async () => ({
    SMTP_URL: Object.assign(mail, await startMailServer()).url,
    PROKURA_MAIL_FROM: "Prokura <post@prokura.test>",
    PROKURA_LOG_LEVEL: "silent",
    ...settings,
  }));
  return { app, mail };
}

export async function readyCompany(app: TestApp, founderName?: string): Promise<Company> {
  const company = await newCompany(app, founderName);
  await fillTwoFounderUg(app, company.founder);
  return company;
}

export type Page = Awaited<ReturnType<typeof openPage>>;

/** Follows an action's link, as a tab that keeps showing the preview as it was. */
export async function openPage(platform, company: Company, action = "get_submission_link", input = {}) {
  const link = await company.runAs(company.agent, action, input);
  const id = link.data.url.split("/").at(-1);
  const view = (person = company.owner) => viewSubmission(platform, person, id);
  const preview = await view();
  const delivery = async () => (await company.rows("deliveries")).find((row) => row.submission_id === id);
  return {
    id,
    link,
    preview,
    view,
    delivery,
    press: async ({ person = company.owner, on = platform, ...changes } = {}) =>
      verdict(
        await submit(on, person, { submissionId: id, hash: preview.hash, passwordGiven: true, ...changes }),
      ),
    reaches: (state: string) =>
      expect.poll(async () => (await delivery())?.state, { timeout: 30_000 }).toBe(state),
  };
}

/** For what throws its refusal. */
export const verdictOf = (work: Promise<unknown>): Promise<string> => work.then(() => "shown", verdict);
