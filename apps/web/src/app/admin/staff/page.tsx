import { listStaff, type StaffMember } from "@prokura/accounts";
import { atDesk, dayOf, formatDay, type Text } from "@prokura/core";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { MemberRow } from "@/admin/staff/member-row";
import { application } from "@/server/application";
import { translator } from "@/server/locale";
import { titled } from "@/server/page";
import { requireStaff } from "@/server/staff";
import { Part } from "@/submission/answers";

const title = { de: "Team", en: "Staff" };
export const generateMetadata = titled(title);

const commands = [
  {
    heading: { de: "Jemanden aufnehmen", en: "Adding someone" },
    words: {
      de: "Teamkonten entstehen nur auf dem Server, nie durch Registrieren. Der Befehl nennt einmal das Passwort; die erste Anmeldung richtet den zweiten Faktor ein.",
      en: "Staff accounts are made on the server alone, never by signing up. The command prints the password once; the first sign-in sets up the second factor.",
    },
    command: 'admin create --email name@example.com --name "Ines Brandt"',
  },
  {
    heading: { de: "Telefon oder Passwort verloren", en: "A lost phone or password" },
    words: {
      de: "Dieser Befehl ersetzt Passwort und zweiten Faktor und meldet die Person überall ab.",
      en: "This command replaces the password and the second factor, and signs the person out everywhere.",
    },
    command: "admin reset --email name@example.com",
  },
];

function standingOf({ createdAt, deactivatedAt }: StaffMember): Text {
  const day = formatDay(dayOf(deactivatedAt ?? createdAt));
  return deactivatedAt
    ? { de: `Deaktiviert am ${day}`, en: `Deactivated on ${day}` }
    : { de: `Im Team seit ${day}`, en: `On the staff since ${day}` };
}

export default async function StaffPage(): Promise<ReactNode> {
  const staff = await requireStaff();
  const [members, t] = await Promise.all([atDesk(application().platform.db, staff, listStaff), translator()]);
  return (
    <AdminPage title={t(title)}>
      <div className="max-w-3xl">
        <p className="mt-2 text-muted">
          {t({
            de: "Neue Fälle gehen reihum an alle Aktiven. Niemand kann sich selbst deaktivieren, sodass immer jemand bleibt.",
            en: "New cases go to the active members in turn. Nobody can deactivate themselves, so someone always remains.",
          })}
        </p>
        <ul className="mt-6 divide-y divide-line border-line border-y">
          {members.map((member) => (
            <MemberRow
              key={member.id}
              member={member}
              isActive={!member.deactivatedAt}
              isYou={member.id === staff.staffId}
              standing={t(standingOf(member))}
            />
          ))}
        </ul>
        {commands.map(({ heading, words, command }) => (
          <Part key={command} title={t(heading)}>
            <p className="mt-2 text-muted">{t(words)}</p>
            <code translate="no" className="mt-4 block rounded-base bg-card p-4 text-sm">
              npm run -s prokura -- {command}
            </code>
          </Part>
        ))}
      </div>
    </AdminPage>
  );
}
