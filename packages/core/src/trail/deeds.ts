import type { Text } from "../text";

/** Writes that are no action, because only a person makes them. They are in the trail, and beyond Undo. */
export const deeds = {
  "company.create": { de: "Unternehmen anlegen", en: "Create the company" },
  "company.delete": { de: "Unternehmen löschen", en: "Delete the company" },
  "member.join": { de: "Dem Unternehmen beitreten", en: "Join the company" },
  "member.leave": { de: "Das Unternehmen verlassen", en: "Leave the company" },
  "member.change_role": { de: "Rolle ändern", en: "Change a role" },
  "invitation.withdraw": { de: "Einladung zurückziehen", en: "Withdraw an invitation" },
  "submission.submit": { de: "Abschließen", en: "Submit" },
  "submission.retry": { de: "Erneut senden", en: "Send again" },
  "submission.sent_by_hand": { de: "Als selbst versandt festhalten", en: "Record as sent by hand" },
  "submission.not_sent_by_hand": {
    de: "Vermerk „selbst versandt“ zurücknehmen",
    en: "Take back “sent by hand”",
  },
  "submission.discard": { de: "Vorschau verwerfen", en: "Discard a preview" },
  "filing.record": { de: "Abgabe festhalten", en: "Record that it was handed in" },
  "filing.correct": { de: "Angaben zur Abgabe berichtigen", en: "Correct the record of handing in" },
  "filing.take_back": { de: "Abgabe zurücknehmen", en: "Take back the record of handing in" },
  "filing.not_arrived": { de: "Festhalten, dass nichts ankam", en: "Record that it did not arrive" },
  "filing.send_again": { de: "Erneut über ELSTER senden", en: "Send through ELSTER again" },
  "filing.reopen": { de: "Angaben wieder öffnen", en: "Reopen the answers" },
  "filing.set_tax_number": { de: "Steuernummer festhalten", en: "Record the Steuernummer" },
  "filing.remove_tax_number": { de: "Steuernummer entfernen", en: "Remove the Steuernummer" },
  "case.advance": { de: "Meilenstein festhalten", en: "Record a milestone" },
  "case.take_back": { de: "Letzten Schritt des Falls zurücknehmen", en: "Take back the case's last step" },
  "case.send_back": { de: "Mit einer Frage zurückgeben", en: "Send back with a question" },
  "case.redirect": { de: "Empfänger wechseln", en: "Change the recipient" },
  "case.withdraw": { de: "Fall zurückziehen", en: "Withdraw the case" },
  "case.decline": { de: "Fall ablehnen", en: "Decline the case" },
} satisfies Record<string, Text>;
