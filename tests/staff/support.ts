import { randomUUID } from "node:crypto";
import { createStaff } from "@prokura/accounts";
import { authenticatorCode } from "@prokura/testing";

/** Speaks to the auth routes as a browser does, keeping its cookies. */
export function browserOn(app) {
  const jar = new Map();
  const { url } = app.platform.settings;
  const headers = () =>
    new Headers({
      origin: url,
      "content-type": "application/json",
      cookie: [...jar].map((pair) => pair.join("=")).join("; "),
    });
  async function post(path, body = {}) {
    const request = new Request(`${url}/api/auth${path}`, {
      method: "POST",
      headers: headers(),
      body: JSON.stringify(body),
    });
    const response = await app.auth.handler(request);
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    return { status: response.status, ...(await response.json().catch(() => ({}))) };
  }
  return {
    post,
    givePassword: ({ email, password }) => post("/sign-in/email", { email, password }),
    giveCode: (code, more = {}) => post("/two-factor/verify-totp", { code, ...more }),
    giveRecoveryCode: (code) => post("/two-factor/verify-backup-code", { code }),
    challenge: () => app.auth.api.viewChallenge({ headers: headers() }),
    session: () => app.auth.api.getSession({ headers: headers() }),
  };
}

export const newStaff = (app) =>
  createStaff(app.platform, { name: "Ines Brandt", email: `${randomUUID()}@example.com` });

/** A member who has been through their first sign-in, and the browser in which they did it. */
export async function enrolledStaff(app) {
  const [login, browser] = [await newStaff(app), browserOn(app)];
  await browser.givePassword(login);
  const { enrolment } = await browser.challenge();
  const usedCode = authenticatorCode(enrolment.totpSecret);
  await browser.giveCode(usedCode);
  const nextCode = () => authenticatorCode(enrolment.totpSecret, Date.now() + 30_000);
  return { ...login, ...enrolment, staffId: login.id, browser, usedCode, nextCode };
}

export async function pastPassword(app, login) {
  const browser = browserOn(app);
  await browser.givePassword(login);
  return browser;
}
