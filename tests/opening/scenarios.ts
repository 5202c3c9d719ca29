export const openingScenarios = {};
