export const journalScenarios = {};
