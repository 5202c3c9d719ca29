import { type Auth, createAuth } from "@prokura/accounts";
import { agentJobs } from "@prokura/agent";
import { bookDepreciation, makeDueDrafts, storeInvoiceFile } from "@prokura/books";
import { categorisingJobs, uploadJobs } from "@prokura/books/jobs";
import { catalog, loadRouter } from "@prokura/catalog";
import { remindOfDeadlines } from "@prokura/formation";
import { openPlatform, type Platform, type Settings } from "@prokura/services";
import { signoffJobs } from "@prokura/signoff";
import { openEric } from "@prokura/signoff/eric";

export interface Application {
  platform: Platform;
  auth: Auth;
}

/** The one place where the packages are put together. With `work: false` it runs no jobs. */
export async function openApplication(settings: Settings, { work = true } = {}): Promise<Application> {
  const platform = await openPlatform({
    settings,
    catalog,
    loadRouter,
    eric: settings.eric && openEric(settings.eric),
    jobs: [
      ...agentJobs,
      ...signoffJobs,
      ...uploadJobs,
      ...categorisingJobs,
      remindOfDeadlines,
      storeInvoiceFile,
      makeDueDrafts,
      bookDepreciation,
    ],
    work,
  });
  return { platform, auth: createAuth(platform) };
}
