import { randomUUID } from "node:crypto";
import { createCompany } from "@prokura/accounts";
import { type Application, openApplication } from "@prokura/cli/application";
import { parseSettings } from "@prokura/services";
import { scratchEnvironment } from "@prokura/testing";

type Environment = Record<string, string>;

export interface Founder {
  userId: string;
  email: string;
  password: string;
  companyId: string;
}

/** `platform` and `auth` are replaced by a restart, so read them from here each time. */
export interface TestApp extends Application {
  /** A new person who owns a new company. */
  signUp(name?: string): Promise<Founder>;
  /** Closes the application and opens it again on the same data, with any further settings. */
  restart(changes?: Environment): Promise<void>;
  stop(): Promise<void>;
}

/** The whole application but its web server, on an empty database. The shell's settings do not reach it. */
export async function startApp(overrides: Environment = {}): Promise<TestApp> {
  const scratch = await scratchEnvironment();
  const env = { PROKURA_LOG_LEVEL: "error", ...scratch.env, ...overrides };
  const app: TestApp = {
    ...(await openApplication(parseSettings(env))),
    async signUp(name = "Mara Lindner") {
      const login = { email: `${randomUUID()}@example.com`, password: randomUUID() };
      const { user } = await app.auth.api.signUpEmail({ body: { name, ...login } });
      return { userId: user.id, ...login, companyId: await createCompany(app.platform.db, user.id) };
    },
    async restart(changes = {}) {
      await app.platform.close();
      Object.assign(app, await openApplication(parseSettings(Object.assign(env, changes))));
    },
    async stop() {
      await app.platform.close();
      await scratch.remove();
    },
  };
  return app;
}
