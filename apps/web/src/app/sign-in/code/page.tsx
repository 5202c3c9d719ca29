import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CodeForm } from "@/account/code-form";
import { EnrolmentSteps } from "@/account/enrolment-steps";
import { application } from "@/server/application";
import { translator } from "@/server/locale";
import { currentLogin } from "@/server/login";
import { titled } from "@/server/page";

export const generateMetadata = titled({ de: "Zweiter Faktor", en: "Second factor" });

export default async function Code({
  searchParams,
}: {
  searchParams: Promise<{ next?: string }>;
}): Promise<ReactNode> {
  const [{ next = "" }, t, sent] = await Promise.all([searchParams, translator(), headers()]);
  const challenge = await application().auth.api.viewChallenge({ headers: sent });
  if (!challenge) redirect((await currentLogin()) ? "/" : `/sign-in?${new URLSearchParams({ next })}`);
  const { enrolment } = challenge;
  const title = enrolment
    ? { de: "Zweiten Faktor einrichten", en: "Set up your second factor" }
    : { de: "Geben Sie Ihren Code ein", en: "Enter your code" };
  return <CodeForm title={t(title)} next={next} enrolment={enrolment && <EnrolmentSteps {...enrolment} />} />;
}
