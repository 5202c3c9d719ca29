import { listOf, type Text } from "@prokura/core";

/** What guided mode says. */
export const phrases = {
  noModel: {
    de: "Es ist kein Sprachmodell verbunden. Ich führe Sie deshalb Schritt für Schritt: Wählen Sie eine Antwort aus, oder tippen Sie sie ein.",
    en: "No language model is connected, so I will guide you one step at a time. Pick an answer or type it.",
  },
  abilities: {
    de: "Sagen Sie in wenigen Worten, was Sie tun möchten, oder stellen Sie eine Frage, die ich in den Hilfeartikeln nachschlagen kann.",
    en: "Say in a few words what you would like to do, or ask a question that I can look up in the help articles.",
  },
  abilitiesInFlow: {
    de: "Außerdem verstehe ich die Antwort auf die aktuelle Frage, Änderungen in der Form „Feld: neuer Wert“ und „überspringen“.",
    en: "I also understand the answer to the current question, changes in the form “field: new value”, and “skip”.",
  },
  noArticle: {
    de: "Dazu habe ich keinen Hilfeartikel gefunden.",
    en: "I have found no help article on that.",
  },
  notYours: {
    de: "Das steht Ihnen in diesem Unternehmen nicht zur Verfügung.",
    en: "That is not available to you in this company.",
  },
  legalFormFirst: {
    de: "Rechnungen, Angebote und Kunden gibt es, sobald Ihr Unternehmen besteht. Besteht es schon, tragen Sie hier Name und Rechtsform ein, und sagen Sie es mir dann noch einmal.",
    en: "Invoices, offers and clients are there once your business exists. If it does already, enter its name and legal form here, and then tell me again.",
  },
  nothingToPick: {
    de: "Im Moment gibt es nichts, worauf sich das anwenden ließe.",
    en: "At the moment there is nothing that this could apply to.",
  },
  notAsked: {
    de: "Das wird nach Ihren bisherigen Angaben nicht gefragt.",
    en: "With your answers so far, that is not asked.",
  },
  checkThis: {
    de: "Diese Angabe fehlt oder passt nicht. Wählen Sie etwas aus, oder geben Sie sie neu ein.",
    en: "This is missing or does not fit. Choose something, or enter it again.",
  },
  staysSignedIn: {
    de: "Sie bleiben angemeldet. Zum Abmelden schreiben Sie „abmelden“.",
    en: "You are still signed in. To sign out, write “sign out”.",
  },
  choiceGone: {
    de: "Diese Auswahl gilt nicht mehr. Schreiben Sie noch einmal, was Sie tun möchten.",
    en: "This choice no longer applies. Say again what you would like to do.",
  },
  notUnderstood: {
    de: "Das habe ich nicht sicher verstanden und deshalb nichts gespeichert.",
    en: "I am not sure what you mean, so I have saved nothing.",
  },
  onlyYouSubmit: {
    de: "Abschicken können nur Sie selbst, mit dem Knopf in der Vorschau. Aus dem Chat wird nichts gesendet.",
    en: "Only you can submit, with the button on the preview. Nothing is sent from the chat.",
  },
  cardWaits: {
    de: "Eine Karte wartet auf Ihre Entscheidung, und ein getipptes Ja oder Nein entscheidet sie nicht. Nutzen Sie dafür die Knöpfe auf der Karte. Gespeichert habe ich nichts.",
    en: "A card is waiting for your decision, and typing yes or no does not approve or decline it. Use the buttons on the card. I have saved nothing.",
  },
  whichOne: { de: "Was davon meinen Sie?", en: "Which do you mean?" },
  whichAddress: { de: "Welche Anschrift soll ich übernehmen?", en: "Which address shall I copy?" },
  noAddressYet: {
    de: "Es gibt noch keine Anschrift, die ich übernehmen könnte. Geben Sie Straße, Postleitzahl und Ort an.",
    en: "There is no address yet that I could copy. Give the street, postcode and town.",
  },
  whichSpelling: {
    de: "Das kommt Buchstabe für Buchstabe in die Unterlagen. Welche Schreibweise soll gelten?",
    en: "This goes into the documents letter for letter. Which spelling should it be?",
  },
  yesToWhat: {
    de: "Ich weiß nicht sicher, worauf sich das bezieht, und habe nichts gespeichert. Für meine Rückfrage nutzen Sie die Knöpfe darüber. Was Sie als Nächstes tippen, gilt wieder für die offene Frage.",
    en: "I am not sure what that refers to, so I have saved nothing. To answer what I just asked, use its buttons above. What you type next counts for the open question again.",
  },
  oneAtATime: {
    de: "Wir gehen alle nacheinander durch. Antworten Sie zuerst für eine Person; weitere fügen Sie danach hinzu.",
    en: "We will take everyone in turn. Answer for one person first; you can add the others afterwards.",
  },
  didYouMean: { de: "Meinen Sie das?", en: "Is this what you mean?" },
  pickOne: { de: "Das passt auf mehrere Angaben.", en: "This fits more than one thing." },
  howToSettle: { de: "Wie möchten Sie das lösen?", en: "How would you like to settle this?" },
  ready: {
    de: "Alles ist beisammen. Prüfen Sie Ihre Angaben in der Vorschau; gesendet wird erst, wenn Sie dort den Knopf drücken.",
    en: "Everything is in place. Check your answers on the preview; nothing is sent until you press the button there.",
  },
  toPreview: { de: "Link zur Vorschau", en: "Get the link to the preview" },
  submitted: {
    de: "Ihre Angaben sind abgeschlossen. Der Beleg zeigt, was damit geschehen ist und wie es weitergeht.",
    en: "Your answers are final. The receipt shows what happened to them and what comes next.",
  },
  toReceipt: { de: "Link zum Beleg", en: "Get the link to the receipt" },
  later: { de: "Später", en: "Later" },
  comesBack: { de: "Gut, das frage ich am Ende noch einmal.", en: "Fine, I will ask again at the end." },
  lastOpen: {
    de: "Das ist die letzte offene Frage. Alles andere ist gespeichert; Sie können jederzeit hierher zurückkommen.",
    en: "This is the last open question. Everything else is saved, and you can come back at any time.",
  },
  unchanged: { de: "Gut, das bleibt, wie es ist.", en: "Fine, that stays as it is." },
  answerNeeded: {
    de: "Geben Sie eine Antwort ein, oder wählen Sie „Später“.",
    en: "Give an answer, or choose “Later”.",
  },
  noAnswer: { de: "Keine Angabe", en: "No answer" },
  gone: {
    de: "Diese Frage gibt es nicht mehr. Die Angaben haben sich inzwischen geändert.",
    en: "This question no longer applies. The answers have changed in the meantime.",
  },
} satisfies Record<string, Text>;

export function goOnWith(title: Text): Text {
  return { de: `Weiter: ${title.de}`, en: `Next: ${title.en}` };
}

export function notWhile(title: Text): Text {
  return {
    de: `Sie haben mit „${title.de}“ begonnen. Dazu passt dieses Formular nicht, oder erst später. War der Anfang der falsche, verwerfen Sie ihn und wählen neu.`,
    en: `You have begun with “${title.en}”. That form does not go with it, or only later. If you began with the wrong one, abandon it and choose again.`,
  };
}

export function removing(name: Text): Text {
  return { de: `Entfernen: ${name.de}`, en: `Remove: ${name.en}` };
}

export function stillOpen(titles: Text[]): Text {
  const list = listOf(titles);
  return { de: `Noch offen: ${list.de}.`, en: `Still open: ${list.en}.` };
}

export function stillMissing(labels: Text[]): Text {
  const list = listOf(labels);
  return { de: `Dazu brauche ich noch: ${list.de}.`, en: `I still need: ${list.en}.` };
}

export function savedOtherwise(typed: Text, label: Text, chosen: Text): Text {
  return {
    de: `Sie haben „${typed.de}“ geschrieben, unter „${label.de}“ steht aber „${chosen.de}“. Ich habe Ihre Angabe daran angepasst. Mit dem Knopf wechseln Sie.`,
    en: `You wrote “${typed.en}”, but “${label.en}” is set to “${chosen.en}”, so I have adjusted your answer to match. Use the button to switch.`,
  };
}

export function ifMeantAs(label: Text): Text {
  return {
    de: `Wenn das Ihre Antwort war, übernehmen Sie sie mit dem Knopf, oder schreiben Sie „${label.de}: …“.`,
    en: `If that was your answer, take it with the button, or write “${label.en}: …”.`,
  };
}
