import { readRoster, roleWords, viewInvitationForm } from "@prokura/accounts";
import { clientPath } from "@prokura/books";
import { localize } from "@prokura/core";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Part } from "@/home/lines";
import { InviteForm } from "@/members/invite-form";
import { InvitationList, MemberList } from "@/members/lists";
import { Notices } from "@/members/notice";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { TaxTabs } from "@/taxes/tabs";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

const title = { de: "Steuerberater", en: "Tax advisor" };
export const generateMetadata = titled(title);

const isAdvisor = ({ role }: { role: string | null }): boolean => role === "advisor";

/** The part of the members' page that is about tax advisors, where a founder looks for it. */
export default async function AdvisorAccess({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, t, locale] = await Promise.all([params, translator(), currentLocale()]);
  const person = await personAt(companyId);
  const { members, invitations, form, role, seen } = await orNotFound(
    asMember(person, async (context) => ({
      ...(await readRoster(context)),
      form: (await viewInvitationForm(context)).filter(({ path }) => path === "email"),
      role: context.role,
      seen: context.revision,
    })),
  );
  if (role === "advisor") redirect(clientPath(companyId));
  const shared = { companyId, isOwner: role === "owner" };
  const [advisors, invited] = [members.filter(isAdvisor), invitations.filter(isAdvisor)];

  return (
    <RoomPage companyId={companyId} room="taxes" title={title} isWide>
      <TaxTabs companyId={companyId} current="advisor" />
      <h2 className="title mt-6">{t(title)}</h2>
      <div className="max-w-2xl">
        <p className="mt-2">{t(roleWords.advisor.help)}</p>
        <Notices companyId={companyId}>
          <Part id="access" title={{ de: "Wer Zugang hat", en: "Who has access" }}>
            {advisors.length > 0 ? (
              <MemberList
                {...shared}
                userId={person.userId}
                members={advisors}
                removals={{}}
                seen={seen}
                hasFixedRoles
              />
            ) : (
              <p className="mt-2 text-muted">
                {t({ de: "Kein Berater hat Zugang.", en: "No advisor has access." })}
              </p>
            )}
          </Part>
          {invited.length > 0 && (
            <Part id="invited" title={{ de: "Offene Einladungen", en: "Open invitations" }}>
              <InvitationList {...shared} invitations={invited} />
            </Part>
          )}
        </Notices>
        <Part id="invite" title={{ de: "Steuerberater einladen", en: "Invite your tax advisor" }}>
          {shared.isOwner ? (
            <InviteForm companyId={companyId} fields={localize(form, locale)} preset={{ role: "advisor" }} />
          ) : (
            <p className="mt-2 text-muted">
              {t({ de: "Das kann nur ein Inhaber.", en: "Only an owner can do that." })}
            </p>
          )}
        </Part>
      </div>
    </RoomPage>
  );
}
