import { test as base, expect } from "@playwright/test";
import { say, startMailServer, startServer, startStandIn } from "@prokura/testing";

const perWorker = { scope: "worker", timeout: 120_000 } as const;

async function serving(env, use) {
  const server = await startServer(env);
  await use(server);
  await server.stop();
}

/** One member of staff would turn the submissions of every later test into cases. */
function servingFounders(env, use) {
  return serving(env, (server) => use({ ...server, takesNoStaff: true }));
}

export const test = base.extend({
  mail: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const mail = await startMailServer();
      await use(mail);
      await mail.close();
    },
    perWorker,
  ],
  standIn: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const standIn = await startStandIn();
      await use(standIn);
      await standIn.close();
    },
    perWorker,
  ],
  /** No mail server and no model, and Submit always asks for the password. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  bare: [({}, use) => servingFounders({ PROKURA_FRESH_LOGIN_MINUTES: "0" }, use), perWorker],
  guided: [({ mail }, use) => servingFounders({ SMTP_URL: mail.url }, use), perWorker],
  /** For the admin pages of an installation with no case, mail server or model. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  staffed: [({}, use) => serving({}, use), perWorker],
  /** Staff check what is submitted. */
  withDesk: [({ mail }, use) => serving({ SMTP_URL: mail.url, PROKURA_OPS_DESK: "on" }, use), perWorker],
  withModel: [({ mail, standIn }, use) => serving({ SMTP_URL: mail.url, ...standIn.env }, use), perWorker],

  /** Every test fails on a script error, a breach of the content policy, or a request to another host. */
  watchful: [
    async ({ context, mail, standIn }, use) => {
      mail.reset();
      standIn.reset();
      // The small model has no opinion, and its requests leave the script alone.
      standIn.aside(say('{"actions":[]}'));
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on(
        "console",
        (line) => /content security policy/i.test(line.text()) && faults.push(line.text()),
      );
      context.on(
        "request",
        (request) => new URL(request.url()).hostname !== "127.0.0.1" && faults.push(request.url()),
      );
      await use();
      expect(faults).toEqual([]);
      expect(standIn.refusals).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
