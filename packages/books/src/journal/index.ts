export const journalActions = [];
export const journalTables = {};
