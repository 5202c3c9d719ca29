import { findStaff, resetStaff } from "@prokura/accounts";
import { secondFactors, sessions } from "@prokura/db";
import { authenticatorCode } from "@prokura/testing";
import { eq } from "drizzle-orm";
import { afterEach, expect, test, vi } from "vitest";
import { useApp } from "../runner/support";
import { browserOn, enrolledStaff, newStaff, pastPassword } from "./support";

const app = useApp();
afterEach(() => vi.useRealTimers());

const rowsOf = (table, { id }) =>
  app.platform.db.unsafeOwner.select().from(table).where(eq(table.userId, id));
const later = (hours) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + hours * 3_600_000 });
const staleCode = ({ totpSecret }) => authenticatorCode(totpSecret, Date.now() - 600_000);

test("the tests' authenticator agrees with RFC 6238", () => {
  expect(authenticatorCode("GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ", 1_111_111_109_000)).toBe("081804");
});

test("the password alone gives no session, before enrolment or after", async () => {
  const [fresh, enrolled] = [await newStaff(app), await enrolledStaff(app)];
  await enrolled.browser.post("/sign-out");
  for (const login of [fresh, enrolled]) {
    const browser = browserOn(app);
    expect(await browser.givePassword(login)).toEqual({
      status: 200,
      twoFactorRedirect: true,
      twoFactorMethods: ["totp"],
    });
    expect(await browser.session()).toBeNull();
    expect(await rowsOf(sessions, login)).toEqual([]);
  }
});

test("the key is shown until its first code is accepted, and is stored encrypted", async () => {
  const member = await enrolledStaff(app);
  expect((await member.browser.session()).user.email).toBe(member.email);
  expect(new URL(member.totpUri).searchParams.get("secret")).toBe(member.totpSecret);
  expect(await (await pastPassword(app, member)).challenge()).toEqual({ enrolment: undefined });
  const stored = JSON.stringify(await rowsOf(secondFactors, member));
  for (const secret of [member.totpSecret, ...member.recoveryCodes]) expect(stored).not.toContain(secret);
});

test("whoever looked at the key without enrolling keeps nothing of use", async () => {
  const login = await newStaff(app);
  const first = await pastPassword(app, login);
  const seen = (await first.challenge()).enrolment;
  expect((await first.giveRecoveryCode(seen.recoveryCodes[0])).status).toBe(401);
  const second = await pastPassword(app, login);
  expect(await first.challenge()).toBeNull();
  expect((await second.giveCode(authenticatorCode(seen.totpSecret))).code).toBe("INVALID_CODE");
});

test("a code counts once, even when two browsers send it together", async () => {
  const member = await enrolledStaff(app);
  const browsers = [await pastPassword(app, member), await pastPassword(app, member)];
  expect((await browsers[0].giveCode(member.usedCode)).code).toBe("CODE_ALREADY_USED");
  const code = member.nextCode();
  const answers = await Promise.all(browsers.map((browser) => browser.giveCode(code)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
});

test("a recovery code counts once", async () => {
  const member = await enrolledStaff(app);
  const use = async () => (await pastPassword(app, member)).giveRecoveryCode(member.recoveryCodes[3]);
  expect([(await use()).status, (await use()).status]).toEqual([200, 401]);
});

test("ten wrong codes lock the account for an hour, however often the password is given", async () => {
  const member = await enrolledStaff(app);
  for (let round = 0; round < 2; round++) {
    const browser = await pastPassword(app, member);
    for (let guess = 0; guess < 5; guess++)
      expect((await browser.giveCode(staleCode(member))).code).toBe("INVALID_CODE");
  }
  const tryRight = async () => (await pastPassword(app, member)).giveCode(member.nextCode());
  expect((await tryRight()).code).toBe("ACCOUNT_TEMPORARILY_LOCKED");
  later(1.01);
  expect((await tryRight()).status).toBe(200);
});

test("no device is trusted", async () => {
  const member = await enrolledStaff(app);
  const browser = await pastPassword(app, member);
  expect((await browser.giveCode(member.nextCode(), { trustDevice: true })).code).toBe("NO_TRUSTED_DEVICES");
  expect(await browser.session()).toBeNull();
});

test("nobody reaches the plugin's other routes, and staff cannot switch it off", async () => {
  const [member, founder] = [await enrolledStaff(app), await app.signUp()];
  const paths = Object.values(app.auth.api)
    .map(({ path }) => path)
    .filter((path) => path?.startsWith("/two-factor/") && !/verify-(totp|backup-code)$/.test(path));
  expect(paths).toEqual(
    expect.arrayContaining(["/two-factor/enable", "/two-factor/disable", "/two-factor/get-totp-uri"]),
  );
  for (const [browser, { password }] of [
    [member.browser, member],
    [await pastPassword(app, founder), founder],
  ]) {
    for (const path of paths)
      expect((await browser.post(path, { password, code: "123456" })).status, path).toBe(404);
    expect((await browser.giveCode(member.nextCode())).status).toBe(401);
  }
  await member.browser.post("/update-user", { name: "Ines", twoFactorEnabled: false });
  expect((await browserOn(app).givePassword(member)).twoFactorRedirect).toBe(true);
});

test("a staff session ends after ten hours, however much it is used; a founder's goes on", async () => {
  const [{ browser }, founder] = [await enrolledStaff(app), await pastPassword(app, await app.signUp())];
  later(9.9);
  expect(await browser.session()).not.toBeNull();
  later(0.2);
  expect(await browser.session()).toBeNull();
  expect(await founder.session()).not.toBeNull();
});

test("changing the password renews a founder's session, and does not prolong a member's", async () => {
  const [member, founder] = [await enrolledStaff(app), await app.signUp()];
  const browsers = [member.browser, await pastPassword(app, founder)];
  later(9);
  for (const [index, { password }] of [member, founder].entries()) {
    const change = {
      currentPassword: password,
      newPassword: "another long password",
      revokeOtherSessions: true,
    };
    expect((await browsers[index].post("/change-password", change)).status).toBe(200);
    expect(await browsers[index].session()).not.toBeNull();
  }
  later(1.1);
  expect(await browsers[0].session()).toBeNull();
  expect(await browsers[1].session()).not.toBeNull();
});

test("a reset ends the password, the key, the sessions and any sign-in under way", async () => {
  const member = await enrolledStaff(app);
  const halfway = await pastPassword(app, member);
  const login = await resetStaff(app.platform, await findStaff(app.platform.db, member.email));
  expect(await member.browser.session()).toBeNull();
  expect(await halfway.challenge()).toBeNull();
  expect((await browserOn(app).givePassword(member)).status).toBe(401);
  const { enrolment } = await (await pastPassword(app, login)).challenge();
  expect(enrolment.totpSecret).not.toBe(member.totpSecret);
});
