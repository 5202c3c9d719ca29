import { expect, test } from "vitest";
import { parseSettings } from "./settings";

test("nothing needs to be set, and an empty value counts as unset", () => {
  expect(parseSettings({ INIT_CWD: "/srv/app", PORT: "", SMTP_URL: " ", DATABASE_URL: "" })).toEqual({
    host: "127.0.0.1",
    port: 3000,
    opsDesk: false,
    freshLoginMinutes: 10,
    scoping: "router",
    wire: "appended",
    url: "http://127.0.0.1:3000",
    proxyHops: 0,
    dataDir: "/srv/app/data",
    limits: { steps: 12, userCentsPerDay: 200, totalCentsPerDay: 5000 },
    logLevel: "info",
  });
});

test.each([
  [{ PROKURA_HOST: "0.0.0.0", PORT: "8080" }, "http://127.0.0.1:8080"],
  [{ PROKURA_HOST: "::1" }, "http://[::1]:3000"],
  [{ PROKURA_URL: "https://Prokura.example.com/" }, "https://prokura.example.com"],
])("the public address of %j is %s", (env, url) => {
  expect(parseSettings(env).url).toBe(url);
});

test("SMTP_URL alone is enough to send", () => {
  const from = (env) => parseSettings({ SMTP_URL: "smtp://127.0.0.1:2525", ...env }).smtp.from;
  expect(from({})).toBe("Prokura <prokura@localhost>");
  expect(from({ PROKURA_URL: "https://app.example.com" })).toBe("Prokura <prokura@app.example.com>");
});

test.each([
  ["PORT", "70000"],
  ["PORT", "3e3"],
  ["PROKURA_HOST", "my host"],
  ["PROKURA_URL", "example.com"],
  ["PROKURA_URL", "https://example.com/prokura"],
  ["DATABASE_URL", "mysql://root:hunter2@db.test/app"],
  ["SMTP_URL", "mail.test:587"],
  ["PROKURA_MAIL_FROM", "nobody"],
  ["PROKURA_SECRET", "hunter2"],
  ["PROKURA_DAILY_SPEND_CENTS", "2.50"],
  ["PROKURA_LOG_LEVEL", "loud"],
])("a bad %s names itself and keeps %s to itself", (name, value) => {
  const parse = () => parseSettings({ [name]: value });
  expect(parse).toThrow(new RegExp(`^${name} must .*\\.$`));
  expect(parse).not.toThrow(` ${value}`);
});
