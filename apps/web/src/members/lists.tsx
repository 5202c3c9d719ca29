import { type Roster, roleWords } from "@prokura/accounts";
import { dayOf, formatDay } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { RemoveButton, RoleControl, WithdrawButton } from "./controls";

const list = "mt-4 divide-y divide-line border-line border-y";
const row = "flex flex-wrap items-center gap-x-4 gap-y-2 py-4";
const about = "grow basis-full sm:basis-0";

interface Props {
  companyId: string;
  isOwner: boolean;
}

interface MemberProps extends Props, Pick<Roster, "members"> {
  userId: string;
  seen: number;
  /** The reviews that wait, by the id of the membership that they would end. */
  removals: Record<string, string>;
  hasFixedRoles?: boolean;
}

export async function MemberList({
  companyId,
  userId,
  isOwner,
  members,
  seen,
  removals,
  hasFixedRoles,
}: MemberProps): Promise<ReactNode> {
  const t = await translator();
  const roles = Object.fromEntries(Object.entries(roleWords).map(([role, { label }]) => [role, t(label)]));
  return (
    <ul className={list}>
      {members.map((member) => {
        const { id, name, email, emailVerified, role } = member;
        const isYou = member.userId === userId;
        return (
          <li key={id} className={row}>
            <div className={about}>
              <p className="font-medium">
                {name}
                {isYou && <span className="font-normal text-muted"> {t({ de: "(Sie)", en: "(you)" })}</span>}
              </p>
              <p className="hint">{email}</p>
              <p className="hint">
                {t(
                  emailVerified
                    ? { de: "Adresse per E-Mail bestätigt", en: "Address verified by email" }
                    : { de: "Adresse nicht per E-Mail bestätigt", en: "Address not verified by email" },
                )}
              </p>
              {removals[id] && (
                <Link
                  href={`/companies/${companyId}/reviews/${removals[id]}`}
                  prefetch={false}
                  className="link font-medium text-sm text-warn"
                >
                  {t({ de: "Das Entfernen wartet auf eine Freigabe", en: "Removal waits for review" })}
                </Link>
              )}
            </div>
            {isOwner && !isYou && !removals[id] && <RemoveButton id={id} name={name} seen={seen} />}
            {isOwner && members.length > 1 && !hasFixedRoles ? (
              <RoleControl key={role} member={member} roles={roles} seen={seen} />
            ) : (
              <p>{roles[role]}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export async function InvitationList({
  companyId,
  isOwner,
  invitations,
}: Props & Pick<Roster, "invitations">): Promise<ReactNode> {
  const t = await translator();
  return (
    <ul className={list}>
      {invitations.map(({ id, submissionId, email, role, expiresAt }) => (
        <li key={id} className={row}>
          <div className={about}>
            <p className="font-medium">{email}</p>
            <p className="hint">
              {t(roleWords[role].label)} · {t({ de: "gültig bis", en: "valid until" })}{" "}
              {formatDay(dayOf(expiresAt))}
            </p>
          </div>
          {isOwner && (
            <>
              <Link
                href={`/companies/${companyId}/submissions/${submissionId}`}
                prefetch={false}
                className="link"
              >
                {t({ de: "Beleg", en: "Receipt" })}
                <span className="sr-only">: {email}</span>
              </Link>
              <WithdrawButton id={id} email={email} />
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
