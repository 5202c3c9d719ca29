export const foundingScenarios = {};
