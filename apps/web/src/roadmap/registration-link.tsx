import type { Localized, Text } from "@prokura/core";
import type { RegistrationStanding } from "@prokura/formation";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

type Shown = Localized<RegistrationStanding>;

interface Props {
  companyId: string;
  registration: Shown;
  isPrimary: boolean;
}

/** Leads from a step to its form and, once that is frozen, to its receipt. */
export async function RegistrationLink({ companyId, registration, isPrimary }: Props): Promise<ReactNode> {
  const t = await translator();
  const { room, submissionId } = registration;
  return (
    <Link
      href={`/companies/${companyId}/${submissionId ? `submissions/${submissionId}` : room}`}
      prefetch={false}
      className={isPrimary ? "button-primary" : "button"}
    >
      {t(wordsFor(registration))}
    </Link>
  );
}

function wordsFor({ title, status, submissionId, isWithStaff }: Shown): Text {
  if (status === "not_started") return { de: `Hier vorbereiten: ${title}`, en: `Prepare it here: ${title}` };
  if (!submissionId) return { de: `Weiter ausfüllen: ${title}`, en: `Go on with: ${title}` };
  if (status === "ready_to_hand_in" && !isWithStaff)
    return { de: "Abgeben und hier festhalten", en: "Hand it in and record that" };
  return { de: `Beleg ansehen: ${title}`, en: `See the receipt: ${title}` };
}
