import config from '../e2e/playwright.config';

export default { ...config, webServer: undefined, workers: 1, timeout: 900_000 };
