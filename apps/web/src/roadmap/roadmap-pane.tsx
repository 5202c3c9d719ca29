import { localize, waitingReviews } from "@prokura/core";
import { viewRoadmap } from "@prokura/formation";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { CaseStatus } from "@/case/case-status";
import { Holders } from "@/owners/holders";
import { application } from "@/server/application";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { Duties } from "./duties";
import { Progress } from "./progress";
import { RegistrationLink } from "./registration-link";
import { ReopenRequest } from "./reopen-request";
import { currentStep } from "./standing";
import { Step } from "./step";

export async function RoadmapPane({ person }: { person: Person }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { companyId } = person;
  const sendsMail = Boolean(application().platform.settings.smtp);
  const { view, reviews } = await orNotFound(
    asMember(person, async (context) => ({
      view: localize(await viewRoadmap(context, { sendsMail }), locale),
      reviews: await waitingReviews(context),
    })),
  );
  const reopening = reviews.find(({ action }) => action === "incorporation.reopen");
  const current = currentStep(view.steps);
  return (
    <>
      <p className="text-muted">{view.company}</p>
      <h2 className="title">{t({ de: "Ihr Fahrplan", en: "Your roadmap" })}</h2>
      <Progress steps={view.steps} />
      <CaseStatus companyId={companyId} kind="incorporation" className="mt-6" />

      <ol className="mt-8">
        {view.steps.map((step, index) => (
          <Step
            key={step.id}
            step={step}
            number={index + 1}
            revision={view.revision}
            isCurrent={step === current}
          >
            {step.registration && (
              <RegistrationLink
                companyId={companyId}
                registration={step.registration}
                isPrimary={step === current}
              />
            )}
            {step.id === "transparencyRegister" && <Holders person={person} />}
          </Step>
        ))}
      </ol>

      <Duties companyId={companyId} view={view} />

      <div className="mt-12 border-line border-t pt-4">
        <Link
          href={`/companies/${companyId}/submissions/${view.submissionId}`}
          prefetch={false}
          className="link hint flex min-h-11 w-fit items-center"
        >
          {t({ de: "Beleg und Unterlagen für den Notar", en: "Receipt and documents for the notary" })}
        </Link>
        {view.canReopen && <ReopenRequest companyId={companyId} proposalId={reopening?.id} />}
      </div>
    </>
  );
}
