export const statementsTitle = { de: "Kontoauszüge", en: "Statements" };

export const expenseListTitle = { de: "Ausgabenliste übernehmen", en: "Bring in an expense list" };
