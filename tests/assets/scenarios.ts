export const assetScenarios = {};
