import type { Text } from "@prokura/core";
import type { EricCause } from "@prokura/services";

export const checkWords = {
  passed: {
    de: "Das Prüfprogramm der Finanzverwaltung (ERiC) hat keinen Fehler gefunden. Es prüft die Form der Angaben, nicht, ob sie stimmen.",
    en: "The tax administration's checking software (ERiC) found no error. It checks the form of the answers, not whether they are true.",
  },
  errors: {
    de: "Das Prüfprogramm der Finanzverwaltung (ERiC) beanstandet diese Angaben. Ändern Sie sie, dann gehen sie von hier aus an das Finanzamt. Mein ELSTER würde sie vermutlich auch beanstanden.",
    en: "The tax administration's checking software (ERiC) objects to these answers; its messages are in German. Change them, and they can go to the tax office from here. Mein ELSTER would probably object to them too.",
  },
  unplaced: {
    de: "Für die folgenden Angaben kennt Prokura den Platz in ELSTERs Datensatz nicht. Damit keine verloren geht, wird das Formular nicht von hier aus gesendet. An den Angaben ist nichts falsch.",
    en: "Prokura does not know where the following answers belong in ELSTER's data. So that none is lost, the form is not sent from here. Nothing is wrong with the answers.",
  },
  onlyEmail: {
    de: "Nur die E-Mail-Adresse steht im Weg: Prokura kennt ihren Platz in ELSTERs Datensatz nicht und lässt keine Angabe ungefragt weg. Sie ist freiwillig. Löschen Sie sie im Formular und öffnen Sie diese Seite erneut, um über ELSTER zu senden. Das Finanzamt erreicht Sie weiterhin per Post.",
    en: "Only the email address is in the way: Prokura does not know where it belongs in ELSTER's data, and leaves no answer out unasked. It is optional. To send through ELSTER, delete it in the form and open this page again. The tax office can still reach you by post.",
  },
  unchecked: {
    de: "Das Prüfprogramm der Finanzverwaltung (ERiC) hat gerade nicht geantwortet. Laden Sie die Seite neu, um es noch einmal zu versuchen.",
    en: "The tax administration's checking software (ERiC) did not answer just now. Reload the page to try again.",
  },
} satisfies Record<string, Text>;

/** Beyond ERiC's own: sending was off when its turn came, the server ended under it, or a person says so. */
export type Cause = EricCause | "switchedOff" | "interrupted" | "notArrived" | "takenBack";

const causes: Record<Cause, Text> = {
  rules: { de: "ELSTER beanstandet Angaben.", en: "ELSTER objects to some of the answers." },
  schema: {
    de: "ELSTER nimmt die Angaben in der Form nicht an, in der Prokura sie übergibt. Ein Text kann zu lang sein, oder der Fehler liegt bei uns.",
    en: "ELSTER does not take the answers in the form that Prokura gives them. A text may be too long, or the fault may be ours.",
  },
  unknownOffice: {
    de: "ELSTER kennt die Nummer des Finanzamts nicht. Prüfen Sie die vier Ziffern.",
    en: "ELSTER does not know the tax office's number. Check its four digits.",
  },
  outdated: {
    de: "Die ELSTER-Software dieser Installation kennt diese Fassung des Formulars nicht.",
    en: "This installation's ELSTER software does not know this version of the form.",
  },
  herstellerId: {
    de: "ELSTER nimmt die Hersteller-ID dieser Installation nicht an.",
    en: "ELSTER does not accept this installation's Hersteller-ID.",
  },
  certificate: {
    de: "Mit dem ELSTER-Zertifikat dieser Installation gibt es ein Problem.",
    en: "There is a problem with this installation's ELSTER certificate.",
  },
  wrongPin: {
    de: "Die PIN zum ELSTER-Zertifikat dieser Installation ist falsch. Das Senden ist ausgeschaltet, bis der Betreiber das behebt.",
    en: "The PIN of this installation's ELSTER certificate is wrong. Sending is off until the operator has mended that.",
  },
  lockedPin: {
    de: "Das ELSTER-Zertifikat dieser Installation ist gesperrt. Das Senden ist ausgeschaltet, bis der Betreiber das behebt.",
    en: "This installation's ELSTER certificate is locked. Sending is off until the operator has mended that.",
  },
  noConnection: { de: "ELSTER war nicht zu erreichen.", en: "ELSTER could not be reached." },
  server: { de: "ELSTER hat die Sendung abgewiesen.", en: "ELSTER turned the transmission down." },
  timeout: { de: "Von ELSTER kam nicht rechtzeitig eine Antwort.", en: "ELSTER did not answer in time." },
  crash: {
    de: "Die ELSTER-Software wurde unerwartet beendet.",
    en: "The ELSTER software stopped unexpectedly.",
  },
  library: {
    de: "Die ELSTER-Software dieser Installation ließ sich nicht aufrufen.",
    en: "This installation's ELSTER software could not be called.",
  },
  busy: { de: "Die ELSTER-Software ist ausgelastet.", en: "The ELSTER software is busy." },
  other: {
    de: "Die ELSTER-Software hat einen Fehler gemeldet, den Prokura nicht einordnen kann.",
    en: "The ELSTER software reported an error that Prokura cannot interpret.",
  },
  switchedOff: {
    de: "Das Senden über ELSTER ist auf dieser Installation gerade ausgeschaltet.",
    en: "Sending through ELSTER is switched off on this installation at the moment.",
  },
  interrupted: {
    de: "Prokura wurde während des Sendens unterbrochen.",
    en: "Prokura was interrupted while sending.",
  },
  notArrived: {
    de: "Sie haben festgehalten, dass die Sendung nicht angekommen ist.",
    en: "You have recorded that the transmission did not arrive.",
  },
  takenBack: {
    de: "Sie haben den Eintrag zurückgenommen. Zuvor gab es einen Versuch über ELSTER, der angekommen sein kann.",
    en: "You have taken the record back. Before it there was an attempt through ELSTER, which may have arrived.",
  },
};

export function causeWords(cause: string): Text {
  return causes[cause as Cause] ?? causes.other;
}

const troubles = {
  rejected: {
    title: { de: "Nicht abgegeben", en: "Not filed" },
    advice: {
      de: "Die Frist läuft weiter. Sie können die Angaben wieder öffnen oder sie selbst in Mein ELSTER abgeben.",
      en: "The deadline keeps running. You can reopen the answers, or hand them in yourself in Mein ELSTER.",
    },
  },
  uncertain: {
    title: { de: "Unklar, ob die Angaben angekommen sind", en: "We do not know whether it arrived" },
    advice: {
      de: "Prokura sendet die Angaben nicht von selbst noch einmal. Fragen Sie das Finanzamt, ob es sie hat und unter welchem Transferticket, und halten Sie die Antwort auf dem Beleg fest.",
      en: "Prokura does not send it again by itself. Ask the tax office whether it has it, and under which Transferticket, then record the answer on the receipt.",
    },
  },
};

/** For the receipt and for the founder's mail. */
export function troubleWords(state: keyof typeof troubles, cause: string): { title: Text; text: Text } {
  const { title, advice } = troubles[state];
  const { de, en } = causeWords(cause);
  return { title, text: { de: `${de} ${advice.de}`, en: `${en} ${advice.en}` } };
}
