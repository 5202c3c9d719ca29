export const statementsTitle = { de: "Kontoauszüge", en: "Statements" };
