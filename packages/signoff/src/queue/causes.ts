import type { DeliveryOutcome, Text } from "@prokura/core";

const byState = {
  queued: {
    de: "Der Versand steht seit über einer Viertelstunde still. Hinausgegangen ist nichts.",
    en: "Sending has not moved for over a quarter of an hour. Nothing has gone out.",
  },
  not_sent: {
    de: "Zu diesem Zeitpunkt war kein Mailserver eingerichtet.",
    en: "No mail server was set up at the time.",
  },
  uncertain: {
    de: "Die Verbindung brach ab, bevor der Mailserver den Empfang bestätigt hatte.",
    en: "The connection broke before the mail server had confirmed that it had the message.",
  },
};

const interrupted = {
  de: "Prokura wurde mitten im Senden unterbrochen, etwa durch einen Absturz.",
  en: "Prokura was interrupted in the middle of sending, such as by a crash.",
};

/** By Nodemailer's error code and the server's reply code. The first that matches counts. */
const failures: [RegExp, Text][] = [
  [
    /AUTH|53[045]$/,
    {
      de: "Der Mailserver hat die Anmeldung abgelehnt. Prüfen Sie die Zugangsdaten in SMTP_URL.",
      en: "The mail server refused the login. Check the credentials in SMTP_URL.",
    },
  ],
  [
    /TLS/,
    {
      de: "Die Verbindung zum Mailserver ließ sich nicht verschlüsseln. Prüfen Sie Port und Zertifikat.",
      en: "The connection to the mail server could not be encrypted. Check its port and certificate.",
    },
  ],
  [
    /4\d\d$/,
    {
      de: "Der Mailserver hat jedes Mal um einen späteren Versuch gebeten.",
      en: "The mail server kept asking us to try later.",
    },
  ],
  [
    /552$/,
    {
      de: "Die Nachricht ist zu groß, oder das Postfach ist voll.",
      en: "The message is too large, or the mailbox is full.",
    },
  ],
  [
    /^EENVELOPE/,
    {
      de: "Der Mailserver hat die Adresse des Empfängers oder des Absenders abgelehnt.",
      en: "The mail server refused the recipient's or the sender's address.",
    },
  ],
  [
    /5\d\d$/,
    { de: "Der Mailserver hat die Nachricht abgelehnt.", en: "The mail server refused the message." },
  ],
  [
    /^E(CONN|SOCKET|TIMEDOUT|DNS)/,
    {
      de: "Der Mailserver war nicht erreichbar. Prüfen Sie, ob er läuft und ob SMTP_URL stimmt.",
      en: "The mail server could not be reached. Check that it is running and that SMTP_URL is right.",
    },
  ],
];

const otherFailure = {
  de: "Der Mailserver hat die Nachricht nicht angenommen.",
  en: "The mail server did not take the message.",
};

/** Why a delivery has not been sent, or may not have been. */
export function causeInWords({ state, cause }: Pick<DeliveryOutcome, "state" | "cause">): Text {
  if (cause === "interrupted") return interrupted;
  if (state === "queued" || state === "not_sent" || state === "uncertain") return byState[state];
  return failures.find(([pattern]) => pattern.test(cause ?? ""))?.[1] ?? otherFailure;
}
