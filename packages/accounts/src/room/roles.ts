import type { Text } from "@prokura/core";
import type { Role } from "@prokura/db";

export const ownersOnly: readonly Role[] = ["owner"];

export const roleLabel: Text = { de: "Rolle", en: "Role" };

export const roleWords: Record<Role, { label: Text; help: Text }> = {
  owner: {
    label: { de: "Inhaber", en: "Owner" },
    help: {
      de: "Darf alles: auch einladen, entfernen, Rollen ändern, exportieren und das Unternehmen löschen.",
      en: "May do everything, including inviting, removing, changing roles, exporting and deleting the company.",
    },
  },
  member: {
    label: { de: "Mitglied", en: "Member" },
    help: {
      de: "Arbeitet im Unternehmen mit, sendet ab und gibt frei, was eine zweite Person braucht.",
      en: "Works in the company, submits, and reviews what needs a second person.",
    },
  },
  advisor: {
    label: { de: "Berater", en: "Advisor" },
    help: {
      de: "Für die Steuerberatung. Sieht Rechnungen, Bank, Belege, Voranmeldungen und Auswertungen, lädt den DATEV-Export und fordert Unterlagen an. Ändert nichts und sieht weder Ihre Chats noch Ihre Gründungsformulare. Sie können den Zugang jederzeit sofort entziehen.",
      en: "For your tax advisor. Sees invoices, bank, receipts, VAT returns and reports, downloads the DATEV export and requests documents. Changes nothing, and sees neither your chats nor your founding forms. You can withdraw access at any time, at once.",
    },
  },
};
