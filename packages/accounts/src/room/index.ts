import { anyRole, defineRoom } from "@prokura/core";
import { describeCompanies, getCompany, updateCompany } from "./company";
import { exportData } from "./export";
import { listHistory, undoChange } from "./history";
import { describeInvitations, memberInvitation } from "./invitation";
import { describeMembers, listMembers } from "./members";
import { removeMember } from "./remove-member";

export const account = defineRoom({
  id: "account",
  title: { de: "Unternehmen und Zugang", en: "Company and access" },
  summary: {
    de: "Einstellungen, Mitglieder, Verlauf und Datenexport",
    en: "Settings, members, history and data export",
  },
  roles: anyRole,
  suits: ({ isPractice }) => !isPractice,
  actions: [getCompany, updateCompany, listMembers, removeMember, listHistory, undoChange, exportData],
  submissions: [memberInvitation],
  tables: { companies: describeCompanies, members: describeMembers, invitations: describeInvitations },
  examples: new URL("./examples.txt", import.meta.url),
  prompt:
    "Members are people with a login here; shareholders are who owns the company. Do not mix them up. Changing a role, leaving, and deleting a company or an account have no tool: the user does that on the Members, Settings or Your account page.",
  starters: [
    { de: "Welche Firmendaten sind hinterlegt?", en: "Which company details are on file?" },
    { de: "Wer hat Zugang?", en: "Who has access?" },
    { de: "Zeig mir die letzten Änderungen", en: "Show the latest changes" },
  ],
});
